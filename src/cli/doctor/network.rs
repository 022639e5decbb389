//! The ports, the certificate, and the way from each public URL to the server.

use std::net::TcpListener;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use relayard_specs::document::operation;
use reqwest::StatusCode;
use serde_json::Value;

use super::{Findings, PATIENCE, Verdict};
use crate::cli::report::time;
use crate::cli::{explain_certificate, is_loopback};
use crate::clock::{Clock, SystemClock, Time};
use crate::http::Tls;
use crate::settings::Settings;

const RENEW_WITHIN: Duration = Duration::from_hours(14 * 24);
/// Over what nginx takes by default.
const PROBE_BYTES: usize = 2 << 20;

pub async fn examine(settings: &Settings, is_running: bool, findings: &mut Findings) {
    check_exposure(settings, findings);
    check_certificate(settings, findings);
    if !is_running {
        for (flag, address) in [("--listen", settings.listen), ("--admin-listen", settings.admin_listen)] {
            let advice = || format!("cannot listen on {address}. Stop what has that port, or choose another {flag}");
            findings
                .check("port", TcpListener::bind(address).with_context(advice).map(|_| format!("{address} is free")));
        }
        return findings.add(
            Verdict::Skip,
            "public URLs",
            "no server runs on this data directory. Start it to check them",
        );
    }
    for (contract, url) in settings.base_urls() {
        findings.check(contract, reach(contract, url.as_str().trim_end_matches('/')).await);
    }
}

fn check_exposure(settings: &Settings, findings: &mut Findings) {
    let urls = Vec::from_iter(settings.base_urls().into_iter().map(|(_, url)| url));
    let is_proxied = !settings.tls.is_on() && urls.iter().any(|url| url.scheme() == "https");
    let risks = [
        (
            is_proxied && settings.trusted_proxies.is_empty(),
            "all clients share the proxy's address and its limits. List the proxy in trusted_proxies",
        ),
        (
            urls.iter().any(|url| url.scheme() == "http" && !is_loopback(url)),
            "tokens and mail cross the network unencrypted. Use TLS or a TLS proxy, and an https:// --url",
        ),
        (
            !settings.admin_listen.ip().is_loopback(),
            "the admin API is beyond loopback, unencrypted. Keep --admin-listen off public networks",
        ),
    ];
    for (_, advice) in risks.into_iter().filter(|(applies, _)| *applies) {
        findings.add(Verdict::Warn, "exposure", advice);
    }
}

fn check_certificate(settings: &Settings, findings: &mut Findings) {
    let now = SystemClock.now();
    let certificate = match Tls::load(settings, now) {
        Ok(Some(tls)) => tls.certificate(),
        Ok(None) => return,
        Err(error) => return findings.fail("certificate", &error),
    };
    let until = |end: Time| format!("it is valid until {}", time(Some(end.into())));
    match certificate.expires_at {
        end if end < now + RENEW_WITHIN => findings.add(Verdict::Warn, "certificate", until(end) + ". Renew it"),
        end => findings.add(Verdict::Ok, "certificate", until(end)),
    }
    for host in certificate.lacking {
        findings.add(Verdict::Warn, "certificate", format!("it is not for {host}. Get one that names it"));
    }
}

async fn reach(contract: &str, base: &str) -> Result<String> {
    let http = reqwest::Client::builder().http1_only().redirect(reqwest::redirect::Policy::none());
    let http = http.timeout(PATIENCE).build()?;
    let spec = relayard_specs::ALL.into_iter().find(|spec| spec.name == contract).context("it has no spec")?.document();
    let url_of = |id| operation(&spec, id).map(|found| format!("{base}{}", found.path));
    let send = async |request: reqwest::RequestBuilder| {
        request.send().await.map_err(|error| {
            let cause = explain_certificate(&anyhow::Error::from(error).root_cause().to_string());
            anyhow::anyhow!("cannot reach {base}: {cause}. Check --url, and its name, firewall, proxy and certificate")
        })
    };

    let reply = send(http.get(url_of("getOpenAPISpec").unwrap_or_default())).await?;
    let (status, served) = (reply.status(), reply.json::<Value>().await.unwrap_or_default());
    ensure!(
        served["info"]["title"] == spec["info"]["title"],
        "{base} answers {status}, and not with this contract. Have the proxy pass the path and the Host header unchanged"
    );
    let announced = served["servers"][0]["url"].as_str().unwrap_or_default();
    ensure!(announced == base, "the server at {base} calls itself {announced}. Restart it with these settings");

    let upgrade = http.get(url_of("connectWebSocket").unwrap_or_default()).header("connection", "upgrade");
    let upgrade = upgrade.header("upgrade", "websocket").header("sec-websocket-version", "13");
    let status = send(upgrade.header("sec-websocket-key", "cmVsYXlhcmQgZG9jdG9yIQ==")).await?.status();
    // One asks for a credential first.
    ensure!(
        [StatusCode::SWITCHING_PROTOCOLS, StatusCode::UNAUTHORIZED].contains(&status),
        "a WebSocket to {base} gets {status}. Have the proxy use HTTP/1.1, and pass the Upgrade and Connection headers"
    );

    if let Some(uploads) = url_of("uploadBlob") {
        // A proxy that refuses may also hang up while the body is still being sent.
        let status = send(http.post(uploads).body(vec![0; PROBE_BYTES])).await.map(|reply| reply.status());
        let was_passed_on = status.is_ok_and(|status| status != StatusCode::PAYLOAD_TOO_LARGE);
        ensure!(was_passed_on, "a 2 MiB upload to {base} is refused. Have the proxy take bodies of 100 MiB");
    }
    Ok(format!("{base} serves it"))
}
