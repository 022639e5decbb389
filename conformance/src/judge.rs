//! Holds a program's own traffic to a contract's schemas, as the suite does with its examples.

use std::path::Path;

use anyhow::{Context, Result};
use bytes::Bytes;
use relayard_specs::{Spec, document};
use reqwest::header::HeaderMap;
use serde_json::Value;

use crate::call::{Reply, Request};
use crate::{Report, reference, schemas};

pub struct Judge {
    ours: Value,
    published: Option<Value>,
}

impl Judge {
    /// `reference` is a folder of the contracts' published documents.
    pub fn new(spec: Spec, reference: Option<&Path>) -> Result<Self> {
        let published = reference.map(|folder| reference::check(spec, folder, &mut Report::default()));
        Ok(Self { ours: spec.document(), published: published.transpose()?.flatten() })
    }

    pub fn check(&self, operation: &str, sent: Bytes, status: u16, headers: HeaderMap, body: Bytes) -> Result<()> {
        let operation = document::operation(&self.ours, operation).context("no operation has this id")?;
        let (request, reply) =
            (Request { body: sent, ..Request::default() }, Reply { status, headers, body, ..Reply::default() });
        schemas::check_reply(&operation, &reply)?;
        let check = |published| schemas::check_against_published(&operation, published, &request, &reply);
        self.published.as_ref().map_or(Ok(()), check)
    }
}
