use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;

use diesel::connection::SimpleConnection;
use diesel::{Connection, RunQueryDsl, SqliteConnection};
use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use relayard::relay::Environment;
use relayard::server::Server;
use relayard::settings::Settings;
use relayard::webhooks::Resolver;
use relayard_client::{Identity, admin, mrp};
use relayard_conformance::database::{ScratchDatabase, is_postgres_wanted};
use relayard_conformance::local::LocalServer;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::{Agent, ManualClock, soon};

/// Knows only the names that a test gives it, so no test can reach another host.
#[derive(Default)]
pub struct FakeResolver(pub Mutex<HashMap<String, IpAddr>>);

impl Resolver for FakeResolver {
    fn resolve(&self, name: String) -> BoxFuture<'static, io::Result<Vec<IpAddr>>> {
        let found = self.0.lock().get(&name).map(|address| vec![*address]).ok_or(io::ErrorKind::NotFound.into());
        Box::pin(std::future::ready(found))
    }
}

/// The server in this process, on a temporary data directory and a clock that the test moves.
pub struct TestServer {
    pub clock: Arc<ManualClock>,
    pub resolver: Arc<FakeResolver>,
    pub http: reqwest::Client,
    pub settings: Settings,
    /// From its next start.
    pub sheds_load: bool,
    server: Option<Server>,
    /// Unless it is on SQLite.
    pub postgres: Option<Arc<ScratchDatabase>>,
    _folder: tempfile::TempDir,
}

impl TestServer {
    pub async fn start() -> Self {
        Self::with("").await
    }

    /// `settings` is TOML. `TEST_ON_POSTGRES` chooses the back end.
    pub async fn with(settings: &str) -> Self {
        if is_postgres_wanted() { Self::on_postgres(settings).await } else { Self::on_sqlite(settings).await }
    }

    pub async fn on_sqlite(settings: &str) -> Self {
        Self::launch(Settings::from_toml(settings).unwrap(), None, Arc::new(ManualClock::new())).await
    }

    pub async fn on_postgres(settings: &str) -> Self {
        let database = Arc::new(ScratchDatabase::create().await.unwrap());
        Self::launch(Settings::from_toml(settings).unwrap(), Some(database), Arc::new(ManualClock::new())).await
    }

    /// Another node on this one's database, blobs and clock.
    pub async fn peer(&self) -> Self {
        Self::launch(self.settings.clone(), Some(self.postgres.clone().unwrap()), self.clock.clone()).await
    }

    async fn launch(mut settings: Settings, postgres: Option<Arc<ScratchDatabase>>, clock: Arc<ManualClock>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let any_port = "127.0.0.1:0".parse().unwrap();
        if let Some(database) = &postgres {
            settings.database = Some(database.url.to_string());
            settings.blobs.get_or_insert_with(|| folder.path().join("data/blobs").to_str().unwrap().to_owned());
        }
        // A connection that is kept would be dead after a restart.
        let http = reqwest::Client::builder().no_proxy().pool_max_idle_per_host(0).tls_certs_only([]);
        let mut this = Self {
            settings: Settings {
                data: folder.path().join("data"),
                listen: any_port,
                admin_listen: any_port,
                ..settings
            },
            clock,
            resolver: Arc::default(),
            http: http.redirect(reqwest::redirect::Policy::none()).build().unwrap(),
            sheds_load: false,
            server: None,
            postgres,
            _folder: folder,
        };
        this.resume().await;
        this
    }

    pub async fn stop(&mut self) {
        soon(self.server.take().unwrap().stop()).await.unwrap();
    }

    /// Starts on the same data and port.
    pub async fn resume(&mut self) {
        let environment =
            Environment { clock: self.clock.clone(), resolver: self.resolver.clone(), sheds_load: self.sheds_load };
        let server = Server::start(&self.settings, environment).await.unwrap();
        self.settings.listen = server.address();
        self.server = Some(server);
    }

    pub async fn restart(&mut self) {
        self.stop().await;
        self.resume().await;
    }

    pub fn address(&self) -> SocketAddr {
        self.settings.listen
    }

    pub fn url(&self) -> String {
        format!("http://{}/mrp", self.address())
    }

    pub fn admin_url(&self) -> String {
        self.server.as_ref().unwrap().admin_url()
    }

    pub fn agents<const N: usize>(&self) -> [Agent; N] {
        std::array::from_fn(|_| Agent::new(self.url(), self.http.clone(), self.clock.clone()))
    }

    /// It signs with the real time, so the test's clock must stay near that.
    pub fn client(&self) -> mrp::Client {
        mrp::Client::new(&self.url(), Identity::generate()).unwrap()
    }

    pub fn admin(&self) -> admin::Client {
        admin::client(&self.admin_url(), &std::fs::read_to_string(self.settings.data.join("admin.token")).unwrap())
            .unwrap()
    }

    pub async fn status(&self) -> admin::types::Status {
        self.admin().get_status().send().await.unwrap().into_inner()
    }

    pub async fn suspend(&self, key: &str) {
        self.admin().suspend_agent().public_key(key).send().await.unwrap();
    }

    pub async fn unsuspend(&self, key: &str) {
        self.admin().unsuspend_agent().public_key(key).send().await.unwrap();
    }

    /// Newest first.
    pub async fn calls(&self) -> Vec<admin::types::Call> {
        self.admin().list_calls().limit(1000).send().await.unwrap().into_inner().calls
    }

    pub fn open_sqlite(&self, file: &str) -> SqliteConnection {
        assert!(self.postgres.is_none(), "this server is on PostgreSQL");
        let mut database = SqliteConnection::establish(self.settings.data.join(file).to_str().unwrap()).unwrap();
        database.batch_execute("PRAGMA busy_timeout = 5000").unwrap();
        database
    }

    pub async fn sql(&self, statement: &str) {
        self.sql_on("relayard.db", statement).await;
    }

    /// On PostgreSQL, the tables of both files are in one database.
    pub async fn sql_on(&self, file: &str, statement: &str) {
        match &self.postgres {
            Some(database) => drop(database.query(statement).await.unwrap()),
            None => self.open_sqlite(file).batch_execute(statement).unwrap(),
        }
    }

    /// `rows` is what follows `FROM`.
    pub async fn count(&self, rows: &str) -> i64 {
        let count = format!("(SELECT count(*) FROM {rows})");
        match &self.postgres {
            Some(database) => database.query(&format!("SELECT {count}")).await.unwrap()[0].parse().unwrap(),
            None => diesel::select(diesel::dsl::sql::<diesel::sql_types::BigInt>(&count))
                .get_result(&mut self.open_sqlite("relayard.db"))
                .unwrap(),
        }
    }

    /// Whether a database's file, or its log, holds this text. On PostgreSQL, whether a row of that file's tables does.
    pub fn files_hold(&self, database: &str, text: &str) -> bool {
        if let Some(postgres) = &self.postgres {
            let rows = postgres.query_blocking(&format!(
                "SELECT query_to_xml(format('SELECT one::text FROM %I one', tablename), false, false, '') FROM pg_tables \
                 WHERE schemaname = 'public' AND (tablename IN ('calls', 'document_reads')) = {}",
                database == "calls.db"
            ));
            return rows.unwrap().iter().any(|rows| rows.contains(text) || rows.contains(&hex::encode(text)));
        }
        // Read by another process, since closing a file here would drop this one's SQLite locks on it.
        let mut search = std::process::Command::new("grep");
        search.current_dir(&self.settings.data).args(["-qsF", "-e", text, database, &format!("{database}-wal")]);
        search.status().unwrap().success()
    }

    pub fn has_stored(&self, text: &str) -> bool {
        self.files_hold("relayard.db", text)
    }

    pub fn blob_files(&self) -> Vec<PathBuf> {
        std::fs::read_dir(self.settings.data.join("blobs")).unwrap().map(|entry| entry.unwrap().path()).collect()
    }

    /// Sends these bytes as they are, and keeps the connection.
    pub async fn open(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.address()).await.unwrap();
        stream.write_all(request.as_bytes()).await.unwrap();
        stream
    }

    /// Reads one reply in the error envelope, or any other that ends in a brace.
    pub async fn read_reply(stream: &mut TcpStream) -> String {
        let mut reply = Vec::new();
        while !reply.ends_with(b"}") {
            assert!(
                soon(stream.read_buf(&mut reply)).await.unwrap() > 0,
                "it closed after {:?}",
                String::from_utf8_lossy(&reply)
            );
        }
        String::from_utf8(reply).unwrap()
    }
}

/// The real binary, on the real clock.
pub async fn start_binary(settings: &str) -> LocalServer {
    let command = tokio::process::Command::new(env!("CARGO_BIN_EXE_relayard"));
    LocalServer::start(command, tempfile::tempdir().unwrap(), settings).await.unwrap()
}
