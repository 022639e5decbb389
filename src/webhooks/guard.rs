//! Which addresses a webhook may reach. Without this, any agent could make the relay call the operator's own network.

use std::net::IpAddr;
use std::sync::{Arc, LazyLock};

use ipnet::IpNet;
use url::{Host, Url};

use crate::error::{Error, Result};

/// What IANA's special-purpose registries keep from the public internet, with multicast. Of IPv6 only 2000::/3 is
/// public; the parts of it that are listed are for examples, or wrap an IPv4 address.
static NOT_PUBLIC: LazyLock<Vec<IpNet>> = LazyLock::new(|| {
    let networks = "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24
        192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3
        ::/3 4000::/2 8000::/1 2001::/23 2001:db8::/32 2002::/16 3fff::/20";
    networks.split_whitespace().map(|network| network.parse().expect("a network")).collect()
});

#[derive(Clone)]
pub struct Guard {
    /// The operator's own networks, which also take plain HTTP.
    listed: Arc<[IpNet]>,
}

impl Guard {
    pub fn new(listed: Vec<IpNet>) -> Self {
        Self { listed: listed.into() }
    }

    pub fn permits(&self, address: IpAddr, encrypted: bool) -> bool {
        let within = |networks: &[IpNet]| networks.iter().any(|network| network.contains(&address.to_canonical()));
        within(&self.listed) || (encrypted && !within(&NOT_PUBLIC))
    }

    /// Refuses what the URL alone shows to be out of reach. A name's addresses are checked when they are dialled.
    pub fn check(&self, url: &Url) -> Result<()> {
        let encrypted = match url.scheme() {
            "https" => true,
            "http" if !self.listed.is_empty() => false,
            _ => return Err(Error::ForbiddenUrl("a webhook must use https")),
        };
        let addresses: &[IpAddr] = match url.host() {
            Some(Host::Ipv4(address)) => &[address.into()],
            Some(Host::Ipv6(address)) => &[address.into()],
            Some(Host::Domain(name)) if name.trim_end_matches('.').rsplit('.').next() == Some("localhost") => {
                &[std::net::Ipv4Addr::LOCALHOST.into(), std::net::Ipv6Addr::LOCALHOST.into()]
            }
            _ => return Ok(()),
        };
        match addresses.iter().any(|address| self.permits(*address, encrypted)) {
            true => Ok(()),
            false => {
                Err(Error::ForbiddenUrl("a webhook must use https at a public address, unless the operator lists it"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn accepts(guard: &Guard, url: &str) -> bool {
        guard.check(&Url::parse(url).unwrap()).is_ok()
    }

    #[test]
    fn by_default_only_public_https_passes_however_an_address_is_spelled() {
        let guard = Guard::new(Vec::new());
        let hosts = "127.0.0.1 127.1 0x7f000001 2130706433 0 10.1.2.3 172.31.0.1 192.168.1.1 169.254.1.1 100.64.0.1
            255.255.255.255 224.0.0.1 localhost LOCALHOST. a.localhost [::1] [::] [::ffff:10.0.0.1] [::10.0.0.1]
            [64:ff9b::a00:1] [2002:a00:1::] [fd00::1] [fe80::1] [ff02::1] public.example@10.0.0.1";
        for host in hosts.split_whitespace() {
            assert!(!accepts(&guard, &format!("https://{host}/hook")), "{host}");
        }
        for host in ["hooks.example.com", "172.32.0.1", "[2a00::1]", "[::ffff:172.32.0.1]"] {
            assert!(accepts(&guard, &format!("https://{host}/hook")), "{host}");
            assert!(!accepts(&guard, &format!("http://{host}/hook")), "{host}");
        }
        assert!(!accepts(&guard, "file:///tmp/hook"));
    }

    #[test]
    fn a_listed_network_passes_and_opens_no_other() {
        let guard = Guard::new(vec!["10.1.0.0/16".parse().unwrap()]);
        assert!(accepts(&guard, "http://10.1.2.3/") && accepts(&guard, "https://10.1.2.3/"));
        assert!(!accepts(&guard, "https://10.2.0.1/") && !accepts(&guard, "http://172.32.0.1/"));
    }
}
