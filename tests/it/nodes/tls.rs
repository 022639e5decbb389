//! TLS to the database. `TEST_POSTGRES_AUTHORITY` is the PEM file that vouches for it, as 127.0.0.1 alone.

use relayard_conformance::database::ScratchDatabase;
use serde_json::json;

use super::{agent_of, relayard, start_node};

fn authority() -> String {
    std::env::var("TEST_POSTGRES_AUTHORITY").expect("TEST_POSTGRES_AUTHORITY")
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL and TEST_POSTGRES_AUTHORITY"]
async fn with_an_authority_every_connection_is_encrypted() {
    let (database, blobs) = (ScratchDatabase::create().await.unwrap(), tempfile::tempdir().unwrap());
    let url = format!("{}?sslrootcert={}", database.url, authority());
    let node = start_node(relayard(), &url, blobs.path().to_str().unwrap()).await.unwrap();
    let alice = agent_of(&node);
    alice.send(&alice, json!({"body": "sealed"})).await;
    assert_eq!(alice.poll("").await.bodies(), json!(["sealed"]));
    let kinds = "SELECT DISTINCT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) \
        WHERE datname = current_database() AND application_name = 'relayard'";
    assert_eq!(database.query(kinds).await.unwrap(), ["t"]);
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL, TEST_POSTGRES_AUTHORITY and OpenSSL 3"]
async fn a_certificate_from_another_authority_or_for_another_name_is_refused() {
    let (database, folder) = (ScratchDatabase::create().await.unwrap(), tempfile::tempdir().unwrap());
    // It has the right one's name, and another key.
    let forge = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -subj /CN=authority -keyout key -out pem";
    let forged = tokio::process::Command::new("openssl").args(forge.split(' ')).current_dir(&folder).output().await;
    assert!(forged.unwrap().status.success());
    let (url, mut by_name) = (&database.url, database.url.clone());
    by_name.set_host(Some("localhost")).unwrap();
    for (url, cause) in [
        (format!("{url}?sslrootcert={}", folder.path().join("pem").display()), "invalid peer certificate"),
        (format!("{url}?sslmode=require"), "invalid peer certificate"),
        (format!("{by_name}?sslrootcert={}", authority()), "not valid for name"),
        (format!("{url}?sslrootcert=absent.pem"), "absent.pem"),
    ] {
        let refusal = start_node(relayard(), &url, folder.path().to_str().unwrap()).await.err().unwrap().to_string();
        assert!(refusal.contains(cause), "{refusal}");
        assert!(database.url.password().is_none_or(|password| !refusal.contains(password)), "{refusal}");
    }
}
