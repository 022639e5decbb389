//! A prefix in the S3 server that `TEST_S3_URL` names, as `http://key:secret@host:port`.

use object_store::aws::{AwsAuthorizer, AwsCredential};
use object_store::client::HttpRequestBody;
use tokio::process::Command;

use crate::support::Reply;

const BUCKET: &str = "relayard-test";
const REGION: &str = "us-east-1";

pub struct S3 {
    endpoint: String,
    credential: AwsCredential,
    prefix: String,
    http: reqwest::Client,
}

impl S3 {
    pub async fn new() -> Self {
        let url: url::Url = std::env::var("TEST_S3_URL").expect("TEST_S3_URL").parse().unwrap();
        let (key_id, secret_key) = (url.username().to_owned(), url.password().unwrap().to_owned());
        let this = Self {
            endpoint: url.origin().ascii_serialization(),
            credential: AwsCredential { key_id, secret_key, token: None },
            prefix: format!("{:x}", rand::random::<u64>()),
            http: reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap(),
        };
        // Another test may be making it too.
        crate::support::eventually("the bucket exists", async || {
            matches!(this.call("PUT", "").await.status, 200 | 409)
        })
        .await;
        this
    }

    pub fn place(&self) -> String {
        format!("s3://{BUCKET}/{}", self.prefix)
    }

    /// With keys and an endpoint, so that it asks no other host for either.
    pub fn relayard(&self) -> Command {
        let mut command = super::relayard();
        command.envs([
            ("AWS_ACCESS_KEY_ID", &*self.credential.key_id),
            ("AWS_SECRET_ACCESS_KEY", &self.credential.secret_key),
            ("AWS_ENDPOINT", &self.endpoint),
            ("AWS_REGION", REGION),
            ("AWS_ALLOW_HTTP", "true"),
            ("NO_PROXY", "*"),
        ]);
        command
    }

    pub async fn objects(&self) -> usize {
        self.list("list-type=2").await.matches("<Contents>").count()
    }

    pub async fn unfinished_uploads(&self) -> usize {
        self.list("uploads=").await.matches("<Upload>").count()
    }

    async fn list(&self, kind: &str) -> String {
        let reply = self.call("GET", &format!("?{kind}&prefix={}", self.prefix)).await;
        assert_eq!(reply.status, 200, "{reply:?}");
        reply.text().to_owned()
    }

    async fn call(&self, method: &str, query: &str) -> Reply {
        let url = format!("{}/{BUCKET}{query}", self.endpoint);
        let mut signed = http::Request::builder().method(method).uri(&url).body(HttpRequestBody::empty()).unwrap();
        AwsAuthorizer::new(&self.credential, "s3", REGION).try_authorize(&mut signed, None).unwrap();
        Reply::to(self.http.request(signed.method().clone(), url).headers(signed.headers().clone())).await
    }
}
