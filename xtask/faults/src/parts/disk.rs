//! A disk that is full, and one that fails.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde_json::json;
use tokio::io::AsyncReadExt;
use tokio::process::Command;

use crate::clients::{Agent, Failure, Outcome, Owner, Wire};
use crate::rig::{Process, Server, Tracer, eventually};
use crate::trial::Trial;
use crate::workload::Workload;

const PATIENCE: Duration = Duration::from_secs(15);
const REFUSALS: usize = 30;

pub async fn fill(trial: &mut Trial<'_>) -> Result<()> {
    let mut server = trial.server("server").await?;
    fs::create_dir(server.data())?;
    // The mount is private to this process, which outlives each server, and goes with it.
    let script = r#"mount -t tmpfs -o size=128m tmpfs "$0" && echo && exec cat"#;
    let mut unshare = Command::new("unshare");
    unshare.args(["--map-root-user", "--mount", "sh", "-c", script]).arg(server.data());
    let mut holder = unshare.stdin(Stdio::piped()).stdout(Stdio::piped()).kill_on_drop(true).spawn()?;
    let mounted = holder.stdout.as_mut().context("unshare has no output")?.read_u8().await;
    mounted.context("this machine does not permit a private mount")?;
    let holder_id = Process::of(&holder)?.0.to_string();
    server.wrapper =
        ["nsenter", "--user", "--mount", "--preserve-credentials", "-t", &holder_id].map(Into::into).into();
    let ballast = format!("/proc/{holder_id}/root{}/ballast", server.data().display());

    let workload = trial.begin(&mut server).await?;
    let witness = Witness::prepare(&server).await?;
    for _ in 0..trial.pick(2, 10) {
        let mut file = File::create(&ballast)?;
        // A failed upload gives its room back, so the disk is topped up.
        let mut top_up = || loop {
            match file.write_all(&[0; 1 << 20]) {
                Err(error) if error.kind() == ErrorKind::StorageFull => return Ok(()),
                other => other?,
            }
        };
        witness.observe(trial, &workload, "a full disk", &mut top_up).await;
        file.set_len(0)?;
        recovers(&server, &workload).await.context("once space returned")?;
    }
    judge_after_restart(trial, server, workload).await
}

pub async fn fail(trial: &mut Trial<'_>) -> Result<()> {
    let mut server = trial.server("server").await?;
    let workload = trial.begin(&mut server).await?;
    let witness = Witness::prepare(&server).await?;
    for (what, calls) in
        [("failing writes", "/^pwrite"), ("failing syncs", "/^f(data)?sync$"), ("failing reads", "/^pread")]
    {
        let options = [&format!("--trace={calls}") as &str, &format!("--inject={calls}:error=EIO")];
        let tracer = Tracer::attach(server.process()?, &trial.folder, &options).await?;
        if what == "failing reads" {
            // Whether any one request needs the disk depends on the cache.
            trial.check(refusals(&workload).await.context(what));
        } else {
            witness.observe(trial, &workload, what, || Ok(())).await;
        }
        let injected = tracer.detach().await?.matches("(INJECTED)").count();
        trial.note(format!("{injected} {what}"));
        trial.require(injected > 0, format!("there were no {what}"));
        recovers(&server, &workload).await.with_context(|| format!("after {what}"))?;
    }
    judge_after_restart(trial, server, workload).await
}

async fn recovers(server: &Server, workload: &Workload) -> Result<()> {
    server.ready().await?;
    workload.advance().await.map(drop)
}

/// What counts is what the files hold, and not the process.
async fn judge_after_restart(trial: &mut Trial<'_>, mut server: Server, workload: Workload) -> Result<()> {
    server.kill().await?;
    server.start().await?;
    trial.judge(&mut server, workload).await.map(drop)
}

/// Waits until the fault has met the workload too.
async fn refusals(workload: &Workload) -> Result<()> {
    let count = || workload.failures(|failure| failure.code().is_some());
    let enough = count() + REFUSALS;
    let is_enough = async || if count() >= enough { Ok(()) } else { bail!("too few were") };
    eventually("the workload is refused", PATIENCE, is_enough).await
}

/// A caller that has one of everything, and tries each kind of write and read while the disk is broken.
struct Witness {
    wire: Wire,
    agent: Agent,
    owner: Owner,
    blob: String,
    conversation: String,
}

impl Witness {
    async fn prepare(server: &Server) -> Result<Self> {
        let wire = server.wire()?;
        let (agent, owner) = (Agent::join(&wire).await?, server.owner("witness", &wire).await?);
        agent.post("/v1/messages", &json!({"recipient_key": agent.key(), "body": "Hello"})).await?;
        let blob = agent.upload("Hello", "text/plain").await?;
        let conversation = owner.say("Hello", None).await?.conversation;
        Ok(Self { wire, agent, owner, blob, conversation })
    }

    async fn observe(
        &self,
        trial: &mut Trial<'_>,
        workload: &Workload,
        fault: &str,
        mut renew: impl FnMut() -> Result<()>,
    ) {
        // The first few may still fit in room that a file already has.
        let writes = async || {
            renew()?;
            self.writes_fail().await
        };
        let context = || format!("with {fault}");
        trial.check(eventually("writes get the contract's error", PATIENCE, writes).await.with_context(context));
        trial.check(refusals(workload).await.with_context(context));
        trial.check(self.reads_work().await.with_context(context));
    }

    async fn writes_fail(&self) -> Result<()> {
        let (agent, fresh) = (&self.agent, relayard_client::new_client_id());
        let on_mrp = json!({"recipient_key": agent.key(), "body": "Hello"});
        let on_ann = json!({"client_id": fresh, "recipient": agent.id, "body": "Hello"});
        expect("an MRP send", agent.post("/v1/messages", &on_mrp).await, 503, "internal_error")?;
        expect("an upload", agent.upload(fresh, "text/plain").await, 503, "internal_error")?;
        expect("an ANN send", agent.ann("/v1/messages", &on_ann).await, 500, "storage_error")?;
        expect("a turn", self.owner.say("Hello", None).await, 503, "storage_unavailable")?;
        expect("the readiness probe", self.wire.health("/ready").await, 503, "")
    }

    async fn reads_work(&self) -> Result<()> {
        self.wire.health("/live").await.context("the liveness probe failed")?;
        let on_mrp = self.agent.mail("sent").await.context("an MRP read failed")?;
        let on_ann = self.agent.ann("/v1/inbox", &json!({})).await.context("an ANN read failed")?;
        let blob = self.agent.download(&self.blob).await.context("a download failed")?;
        let said = self.owner.read(&self.conversation).await.context("reading a conversation failed")?;
        let has_mail = !on_mrp.is_empty() && on_ann["messages"][0]["body"] == "Hello";
        ensure!(has_mail && blob == "Hello" && said.len() == 2, "a read did not show what was stored");
        Ok(())
    }
}

fn expect<T>(what: &str, outcome: Outcome<T>, due_status: u16, due_code: &str) -> Result<()> {
    match outcome {
        Err(Failure::Refused { status, code, .. }) if status == due_status && code == due_code => Ok(()),
        Err(failure) => bail!("{what} got {failure}, and not {due_status} {due_code}"),
        Ok(_) => bail!("{what} succeeded"),
    }
}
