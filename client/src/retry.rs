//! Trying again, for calls that are safe to repeat.

use std::time::Duration;

use relayard_generated::ResponseValue;

use crate::error::{Code, Envelope, Error};

const ATTEMPTS: u32 = 5;

/// Repeats a generated call while its failure is transient.
pub(crate) async fn retrying<T, E: Envelope, Call>(call: impl Fn() -> Call) -> Result<T, Error<E::Code>>
where
    Call: Future<Output = Result<ResponseValue<T>, relayard_generated::Error<E>>>,
{
    persist(|| futures_util::TryFutureExt::err_into(call())).await.map(ResponseValue::into_inner)
}

pub(crate) async fn persist<T, C: Code, Call: Future<Output = Result<T, Error<C>>>>(
    call: impl Fn() -> Call,
) -> Result<T, Error<C>> {
    let mut failures = 0;
    loop {
        let outcome = call().await;
        failures += 1;
        let pause = match &outcome {
            Err(error) if error.is_transient() && failures < ATTEMPTS => backoff(failures),
            // An earlier try may have worked, so a rate limit now is not the call's answer.
            Err(Error::Refused { retry_after: Some(pause), .. }) if (2..ATTEMPTS).contains(&failures) => *pause,
            _ => return outcome,
        };
        tokio::time::sleep(pause).await;
    }
}

/// Tries until the relay refuses for good. It counts a lost socket until it notices the loss, so a limit is not that.
pub(crate) async fn reconnect<T, C: Code, Call: Future<Output = Result<T, Error<C>>>>(
    connect: impl Fn() -> Call,
) -> Result<T, Error<C>> {
    let mut failures = 0;
    loop {
        failures += 1;
        tokio::time::sleep(backoff(failures)).await;
        match connect().await {
            Err(error) if error.is_transient() || error.code().is_some_and(|code| code.is_limit()) => {}
            outcome => return outcome,
        }
    }
}

/// From about 0.1 s up to 25 s, with jitter so that clients do not return together.
fn backoff(failures: u32) -> Duration {
    Duration::from_millis(50 << failures.min(9)).mul_f64(rand::random_range(0.5..1.0))
}
