// Written by `cargo xtask generate`. Do not edit.

//! Clients and models generated from relayard's OpenAPI documents.
//!
//! Most programs want `relayard-client`, which adds signing, paging and streams.

#![allow(clippy::all)]

#[cfg(feature = "by-name")]
pub mod by_name;
pub mod wire;

pub use progenitor_client::{ByteStream, ClientInfo, Error, ResponseValue};

/// Sends a client's requests, and so is where they get their credentials.
pub trait Transport: std::fmt::Debug + Send + Sync {
    fn execute<'a>(
        &'a self,
        http: &'a reqwest::Client,
        request: reqwest::Request,
    ) -> futures_util::future::BoxFuture<'a, reqwest::Result<reqwest::Response>>;
}

pub mod mrp;
pub mod ann;
pub mod one;
pub mod admin;
