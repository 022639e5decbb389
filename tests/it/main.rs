//! Tests of the real server on a real database. One binary, because each would link the whole server.

mod access;
mod agent_cli;
mod agents;
mod ann;
mod binary;
mod blobs;
mod client;
mod conformance;
mod discovery;
mod documents;
mod fuzz;
mod load;
mod mail;
mod mail_model;
mod network;
mod nodes;
mod one;
mod operating;
mod pipeline;
mod plans;
mod quotas;
mod signing;
mod socket;
mod store;
mod support;
mod webhooks;
