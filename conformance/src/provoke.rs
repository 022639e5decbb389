//! Brings about each shared refusal on every operation that it applies to, by spoiling a request that would succeed.

use anyhow::{Context, Result, bail};
use relayard_client::{Identity, admin, mrp};
use relayard_specs::document::{Operation, operations};
use relayard_specs::examples::{Provocation, Refusal, Step};
use serde_json::json;

use crate::call::{Credentials, Request, call};
use crate::expectation::Bindings;
use crate::report::{Report, Verdict};
use crate::scenario::{NEEDS_OWN_SERVER, judge, request_of};
use crate::sessions;
use crate::target::Target;

/// More than the small servers admit in a minute.
const CROWD: usize = 100;

pub async fn run_all(target: &Target, report: &mut Report) {
    for operation in operations(&target.document) {
        for (name, refusal) in target.examples.refusals_of(&operation) {
            let case = format!("{} refuses: {}", operation.id(), name.replace('_', " "));
            let verdict = report.add(target.spec.name, &case, run(target, &operation, refusal)).await;
            if let Verdict::Skipped(_) = verdict {
                target.excuse(operation.id(), refusal.status);
            }
        }
    }
}

async fn run(target: &Target, operation: &Operation<'_>, refusal: &Refusal) -> Result<Verdict> {
    use Provocation::*;
    if !target.is_bound_to(operation, refusal.status) {
        return Ok(Verdict::Skipped(format!("the server does not declare {}", refusal.status)));
    }
    // The contract does not say how a malformed key is refused.
    if refusal.provoke == BadKey && target.spec.published_as.is_some() && !target.declares("refusals") {
        return Ok(Verdict::Skipped("the server does not declare refusals".into()));
    }
    if target.own.is_none()
        && matches!(
            refusal.provoke,
            Suspension | LackingScope | CrowdedAddress | SpentBudget | BrokenDatabase | StalledBody
        )
    {
        return Ok(Verdict::Skipped(NEEDS_OWN_SERVER.into()));
    }
    let stage = target.stage(refusal.settings.as_deref()).await?;
    let example =
        target.examples.first_success(operation.id()).context("the operation has no example that succeeds")?;
    let mut bindings = Bindings::fresh(&target.examples.placeholders).with_samples();
    sessions::prepare(target, example, &stage, &mut bindings).await?;
    let mut request = Request { patient: refusal.status != 429, ..request_of(target, example, &stage, &bindings, 0)? };
    let agent = example.agent.as_ref().map(|agent| bindings.agent(agent)).transpose()?;
    if refusal.provoke == LackingScope {
        // This one is enough for nothing.
        request.credentials = Credentials::Bearer(target.credential(&stage, &["conversation_history_read"]).await?);
    }
    spoil(target, operation, refusal.provoke, agent, &mut request).await?;

    let mut reply = call(target, operation, &request).await?;
    for _ in 0..CROWD {
        if refusal.provoke == SpentBudget && reply.status != refusal.status {
            reply = call(target, operation, &request).await?;
        }
    }
    let refused = Some(refusal.refused_by(operation));
    judge(
        target,
        operation,
        &Step { expect: refusal.status, refused, ..Step::default() },
        &request,
        &reply,
        &mut bindings,
    )?;
    Ok(Verdict::Passed)
}

async fn spoil(
    target: &Target,
    operation: &Operation<'_>,
    how: Provocation,
    agent: Option<Identity>,
    request: &mut Request,
) -> Result<()> {
    use Provocation::*;
    match (how, &mut request.credentials, &target.own) {
        (NoCredentials, credentials, _) => *credentials = Credentials::None,
        (WrongCredentials, Credentials::Bearer(token), _) => token.insert(0, 'x'),
        (WrongCredentials, Credentials::Signature { wrong, .. }, _) => *wrong = true,
        (StaleTimestamp, Credentials::Signature { timestamp, .. }, _) => {
            *timestamp = Some("2020-01-01T00:00:00Z".into())
        }
        (Replay, Credentials::Signature { identity, timestamp, .. }, _) => {
            *timestamp = Some(identity.fresh_timestamp());
            call(target, operation, request).await?;
        }
        (BadKey, ..) => drop(request.parameters.insert("publicKey".into(), json!("not-a-key"))),
        (MalformedJson, ..) => (request.body, request.raw) = ("{".into(), true),
        (OversizedBody, ..) => {
            let size = operation.max_body_bytes().context("it has no limit")? as usize + 1;
            let mut padded = request.encoded_body(operation).to_vec();
            padded.resize(size, b' ');
            (request.body, request.raw) = (padded.into(), true);
        }
        (Suspension, _, Some(own)) => {
            let operator = admin::client(&own.usual.admin_url, &own.usual.admin_token)?;
            operator.suspend_agent().public_key(agent.context("it has no agent")?.public_key()).send().await?;
        }
        (CrowdedAddress, _, Some(own)) => {
            request.base_url.clone_from(&own.small.mrp_url);
            crowd(&request.base_url).await?;
        }
        (SpentBudget | LackingScope, ..) => {}
        (BrokenDatabase, ..) => request.without_database = true,
        (StalledBody, _, Some(own)) => (request.base_url, request.stall) = (own.small.mrp_url.clone(), true),
        _ => bail!("{how:?} does not apply to this operation's credentials"),
    }
    Ok(())
}

/// Signs in new agents until this address may bring no more.
async fn crowd(base_url: &str) -> Result<()> {
    for _ in 0..CROWD {
        if mrp::Client::new(base_url, Identity::generate())?.api().list_capabilities().send().await.is_err() {
            return Ok(());
        }
    }
    bail!("{CROWD} new agents were all admitted")
}
