//! The settings file: the one that `relayard config` prints, and those that people write.

use relayard::settings::Settings;

use super::doctor::{ANY_PORTS, assert_has, findings};
use crate::documents::code_block;
use crate::support::Shell;

#[tokio::test]
async fn the_printed_file_explains_every_setting_and_its_values_are_the_defaults() {
    let shell = Shell::new().with("RELAYARD_LISTEN", "127.0.0.1:0").with("RELAYARD_ADMIN_LISTEN", "127.0.0.1:0");
    shell.ok(&code_block("docs/configuration.md", "sh", "relayard config")).await;
    let file = std::fs::read_to_string(shell.path("relayard.toml")).unwrap();
    for (name, variable) in Settings::names() {
        let (before, after) = file.split_once(&format!("# Its variable is `{variable}`.\n")).expect(variable);
        assert!(before.lines().last().unwrap().starts_with("# "), "{name} has no description");
        assert!(after.starts_with(&format!("#{} =", name.rsplit('.').next().unwrap())), "{name}");
    }
    let has_value = |line: &&str| !line.starts_with("# ") && !line.ends_with('=');
    let uncommented =
        Vec::from_iter(file.lines().filter(has_value).map(|line| line.trim_start_matches('#'))).join("\n");
    assert!(uncommented.contains("sends_per_minute = 30"));
    let [given, defaults] = [&uncommented[..], ""].map(|text| format!("{:?}", Settings::from_toml(text).unwrap()));
    assert_eq!(given, defaults);
}

#[test]
fn a_file_saved_on_windows_is_read() {
    let (file, text) = (tempfile::NamedTempFile::new().unwrap(), "\u{feff}# é\r\ndata = 'C:\\données'\r\n");
    let wide = |unit: fn(u16) -> [u8; 2]| Vec::from_iter(text.encode_utf16().flat_map(unit));
    for bytes in [text.into(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
        std::fs::write(&file, bytes).unwrap();
        assert_eq!(relayard::settings::read_file(file.path()).unwrap().data, Some("C:\\données".into()));
    }
}

#[tokio::test]
async fn a_mistake_gives_one_line_that_says_where_it_is() {
    let shell = Shell::new();
    for (text, cause) in [
        (&b"# Mine\r\nlistne = '127.0.0.1:0'"[..], "line 2: unknown field `listne`. Did you mean `listen`?"),
        (b"polls_per_minute = 1", "Did you mean `limits.polls_per_minute`?"),
        (b"[tls]\nnetwork = 'open'", "Put `network` above the first [section]"),
        (b"[[one.providers]]\nkey = 'k'", "Did you mean `key_env` or `key_file`?"),
        (b"[limit]\nsockets = 1", "Did you mean `[limits]`?"),
        (b"[limits]\nsockets = 'many'", "line 2: sockets: invalid type"),
        (b"data = \"C:\\Users\\ada\"", "single quotes"),
        (b"# caf\xe9", "Save it as UTF-8"),
    ] {
        std::fs::write(shell.path("mine.toml"), text).unwrap();
        let said = shell.error("relayard serve --config mine.toml").await;
        assert!(said.contains("mine.toml") && said.contains(cause), "{said}");
    }
    for variable in ["RELAYARD_LIMITS_SOCKETS", "RELAYARD_ONE_PROVIDERS", "RELAYARD_LOG_FORMAT"] {
        assert!(shell.error(&format!("{variable}=[many relayard serve")).await.contains(variable));
    }
}

#[test]
fn an_empty_database_or_blob_store_is_unset() {
    let settings = Settings::from_toml("database = ''\nblobs = ''").unwrap();
    assert_eq!((settings.database, settings.blobs), (None, None));
    let refusal = Settings::from_toml("database = 'postgres://127.0.0.1/relayard'\nblobs = ''").unwrap_err();
    assert!(refusal.to_string().contains("go together"), "{refusal}");
}

#[tokio::test]
async fn a_path_with_an_escape_or_a_tilde_is_refused() {
    let shell = Shell::new();
    for (path, cause) in [(r#""C:\temp\relay""#, "single quotes"), ("'~/relay'", "~ is not expanded")] {
        let names = ["data", "blobs", "tls.certificate", "tls.key", "ann.country_database", "one.embeddings_key_file"];
        let provider = format!("one.providers = [{{url = 'http://127.0.0.1:1', model = 'm', key_file = {path}}}]");
        for (name, text) in
            names.map(|name| (name, format!("{name} = {path}"))).into_iter().chain([("key_file", provider)])
        {
            let said = Settings::from_toml(&text).unwrap_err().to_string();
            assert!(said.contains(name) && said.contains(cause), "{text}: {said}");
        }
        std::fs::write(shell.path("mine.toml"), format!("data = {path}")).unwrap();
        assert!(shell.error("relayard restore --config mine.toml relay.tar").await.contains(cause));
    }
}

#[tokio::test]
async fn a_list_in_a_variable_is_trimmed() {
    // An audience of one space would need an issuer.
    let shell = Shell::new().with("RELAYARD_ONE_OPENAUTH_AUDIENCES", " , ");
    let shell = shell.with("RELAYARD_ANN_PAUSED", "board, registration, ");
    assert_has(&findings(&shell, ANY_PORTS).await, "ok settings", "valid");
}
