//! The reference pages show all of each spec, and stand alone.

use relayard_specs::document::operations;

use crate::support::{Reply, TestServer};

#[tokio::test]
async fn each_page_has_every_operation_and_each_of_its_links_leads_somewhere() {
    let server = TestServer::start().await;
    for spec in relayard_specs::ALL {
        let base = match spec.name {
            "admin" => server.admin_url(),
            "ann" => server.origin(),
            name => format!("{}/{name}", server.origin()),
        };
        let get = |path: &str| Reply::to(server.http.get(format!("{base}/{path}")).bearer_auth(server.token("admin")));
        let reply = get("docs").await;
        let page = reply.text();
        assert!(reply.header("content-security-policy").starts_with("default-src 'none'") && !page.contains("<script"));
        for operation in operations(&spec.document()) {
            assert!(page.contains(&format!("<section id=\"{}\">", operation.id())), "{}", operation.id());
        }
        let links = page.split("<a ").skip(1).filter_map(|rest| rest.split("href=\"").nth(1)?.split('"').next());
        for link in std::collections::BTreeSet::from_iter(links) {
            match link.strip_prefix('#') {
                Some(anchor) => assert!(page.contains(&format!(" id=\"{anchor}\"")), "{}: {link}", spec.name),
                None => assert_eq!(get(&link.replace("&#x2f;", "/")).await.ok()["openapi"], "3.1.0"),
            }
        }
    }
}
