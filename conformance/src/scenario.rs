//! Replays one scenario, step by step.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use relayard_specs::document::Operation;
use relayard_specs::examples::{Condition, Refused, Scenario, Step};
use serde_json::{Value, json};

use crate::call::{Credentials, Reply, Request, call};
use crate::expectation::Bindings;
use crate::report::Verdict;
use crate::target::{Stage, Target};
use crate::{in_use, schemas, sessions, socket};

const PAUSE_BETWEEN_TRIES: Duration = Duration::from_millis(200);

pub const NEEDS_OWN_SERVER: &str = "needs the suite's own server";

pub async fn run(target: &Target, scenario: &Scenario) -> Result<Verdict> {
    let verdict = if let Some(extension) = scenario.needs.as_ref().filter(|extension| !target.declares(extension)) {
        Verdict::Skipped(format!("the server does not declare {extension}"))
    } else if scenario.settings.is_some() && target.own.is_none() {
        Verdict::Skipped(NEEDS_OWN_SERVER.into())
    } else {
        match (scenario.condition, &target.own) {
            (None, _) | (Some(Condition::Relayard), Some(_)) => {
                steps(target, scenario, &target.stage(scenario.settings.as_deref()).await?).await?
            }
            (Some(_), None) => Verdict::Skipped(NEEDS_OWN_SERVER.into()),
            (Some(Condition::InUse), Some(_)) => steps(target, scenario, &in_use::stage(target).await?).await?,
            (Some(Condition::SmallQuotas), Some(own)) => {
                steps(target, scenario, &Stage { server: None, base_url: own.small.mrp_url.clone() }).await?
            }
            (Some(broken @ (Condition::BrokenDatabase | Condition::BrokenBlobStore)), Some(own)) => {
                let set = async |state| match broken {
                    Condition::BrokenDatabase => own.usual.set_database_broken(state).await,
                    _ => own.usual.set_blob_store_broken(state),
                };
                set(true).await?;
                let verdict = steps(target, scenario, &target.stage(None).await?).await;
                set(false).await.and(verdict)?
            }
        }
    };
    if let Verdict::Skipped(_) = verdict {
        scenario.steps.iter().for_each(|step| target.excuse(&step.call, step.expect));
    }
    Ok(verdict)
}

async fn steps(target: &Target, scenario: &Scenario, stage: &Stage) -> Result<Verdict> {
    let mut bindings = Bindings::fresh(&target.examples.placeholders);
    for (index, step) in scenario.steps.iter().enumerate() {
        let verdict = run_step(target, step, stage, &mut bindings).await;
        let verdict = verdict.with_context(|| format!("step {}, {}", index + 1, step.call))?;
        if verdict != Verdict::Passed {
            return Ok(verdict);
        }
    }
    Ok(Verdict::Passed)
}

async fn run_step(target: &Target, step: &Step, stage: &Stage, bindings: &mut Bindings<'_>) -> Result<Verdict> {
    let operation = target.operation(&step.call)?;
    let deadline = Instant::now() + Duration::from_secs(step.within_seconds.unwrap_or(0));
    sessions::prepare(target, step, stage, bindings).await?;
    // Kept, so that the sockets among them stay open.
    let mut earlier = Vec::new();
    loop {
        let request = request_of(target, step, stage, bindings, earlier.len())?;
        let mut reply = call(target, &operation, &request).await?;
        if let Some(most) = step.repeat.filter(|_| reply.status < 300) {
            earlier.push(reply);
            if earlier.len() < most as usize {
                continue;
            }
            ensure!(target.own.is_none(), "{most} calls did not reach the limit");
            return Ok(Verdict::Skipped(format!("the server's limit is above {most}")));
        }
        match judge(target, &operation, step, &request, &reply, bindings) {
            Err(_) if Instant::now() < deadline => tokio::time::sleep(PAUSE_BETWEEN_TRIES).await,
            Err(error) => return Err(error),
            Ok(()) => {
                if let Some(connection) = reply.connection.take() {
                    socket::converse(target, &operation, step, connection, bindings).await?;
                }
                return Ok(Verdict::Passed);
            }
        }
    }
}

pub fn request_of(
    target: &Target,
    step: &Step,
    stage: &Stage,
    bindings: &Bindings,
    repetition: usize,
) -> Result<Request> {
    let bearer = |token: &Value| anyhow::Ok(Credentials::Bearer(serde_json::from_value(bindings.fill(token)?)?));
    let credentials =
        match (&target.admin_token, &step.bearer, &step.agent, &target.operation(&step.call)?.security()[..]) {
            (Some(usual), ..) => {
                Credentials::Bearer(stage.server.as_ref().map_or(usual, |own| &own.admin_token).clone())
            }
            (_, Some(token), ..) => bearer(token)?,
            (_, _, Some(agent), ["BearerSession" | "oneApiCredential" | "mcpBearer", ..]) => {
                bearer(&json!(format!("${agent}_token")))?
            }
            (_, _, Some(agent), [_, ..]) => {
                Credentials::Signature { identity: bindings.agent(agent)?, timestamp: None, wrong: false }
            }
            _ => Credentials::None,
        };
    let content_type =
        step.upload.as_ref().and_then(|upload| Some(("content-type".to_owned(), upload.content_type.clone()?)));
    let body = match (&step.body, &step.upload) {
        (Some(body), _) => bindings.fill(body)?.to_string(),
        (_, Some(upload)) if upload.numbered => format!("{} {repetition}", upload.text),
        (_, Some(upload)) => upload.text.clone(),
        _ => String::new(),
    };
    Ok(Request {
        base_url: stage.base_url.clone(),
        credentials,
        parameters: serde_json::from_value(bindings.fill(&json!(step.with))?)?,
        body: body.into(),
        headers: step.send_headers.clone().into_iter().chain(content_type).collect(),
        raw: step.raw,
        stall: false,
        without_database: step.without_database,
        patient: step.expect != 429,
    })
}

/// Holds a reply to its documents, and then to the step's own expectations.
pub fn judge(
    target: &Target,
    operation: &Operation,
    step: &Step,
    request: &Request,
    reply: &Reply,
    bindings: &mut Bindings,
) -> Result<()> {
    let text = String::from_utf8_lossy(&reply.body);
    ensure!(reply.status == step.expect, "status {}, not {}: {text:.200}", reply.status, step.expect);
    schemas::check_reply(operation, reply)?;
    if let Some(published) = &target.published {
        schemas::check_against_published(operation, published, request, reply).context("by the published document")?;
    }
    if let Some(error) = &reply.client_error {
        bail!("{error}");
    }
    for (name, expected) in &step.headers {
        let actual = schemas::header_value(reply, name, bindings.is_numeric(expected));
        bindings.compare(&format!("header {name}"), expected, &actual.unwrap_or_default(), false)?;
    }
    let location = schemas::header_value(reply, "location", false).unwrap_or_default();
    let shown = format!("{} {text}", location.as_str().unwrap_or_default());
    if let Some(missing) = step.contains.iter().find(|wanted| !shown.contains(*wanted)) {
        bail!("the reply does not hold {missing:?}: {shown:.200}");
    }
    for (name, marker) in &step.find {
        let rest = shown.split_once(marker).with_context(|| format!("the reply does not hold {marker:?}"))?.1;
        bindings.set(
            name,
            String::from_iter(rest.chars().take_while(|one| one.is_ascii_alphanumeric() || "._-".contains(*one))),
        );
    }
    if let Some(expected) = &step.event {
        let events = text.lines().filter_map(|line| serde_json::from_str::<Value>(line.strip_prefix("data: ")?).ok());
        bindings.compare("the stream", &json!([expected]), &events.collect(), true)?;
    }
    let refusal = |refused| Some(binding_part(target, refused, operation.response(reply.status)?));
    let expected = step.reply.clone().or_else(|| step.refused.as_ref().and_then(refusal));
    let Some(expected) = expected.filter(|_| operation.method != "head") else { return Ok(()) };
    let actual = if expected.is_string() { json!(text) } else { serde_json::from_slice(&reply.body)? };
    bindings.compare("body", &expected, &actual, step.among_others)
}

/// The contract fixes an error's code. The rest of the example is checked on relayard alone.
fn binding_part(target: &Target, refused: &Refused, response: &Value) -> Value {
    match refused.body(&target.document, response) {
        body if target.own.is_some() || body.is_string() => body,
        // One fixes no codes.
        _ if target.spec.name == "one" => json!({}),
        body if body["error"].is_string() => json!({"error": refused.code}),
        _ => json!({"error": {"code": refused.code}}),
    }
}
