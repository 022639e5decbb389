//! Each result as a bar that starts at its target, since their units differ.

use std::fmt::Write;

use anyhow::{Result, ensure};

use crate::report::Comparison;

const WIDTH: usize = 900;
const TOP: usize = 64;
const ROW: usize = 24;
const TARGET_X: f64 = 740.0;
/// The axis is logarithmic, and ends this many doublings from the target.
const DOUBLINGS: i32 = 2;
const PER_DOUBLING: f64 = 60.0;

/// It has a background of its own, since a page's theme need not be the reader's system's.
const STYLE: &str = "
  text { font: 13px system-ui, sans-serif; fill: #1f2328 } .page { fill: #fff } .faint { fill: #59636e }
  .strong { font-weight: 600 } .met { fill: #0969da } .missed { fill: #bc4c00 }
  line { stroke: #d1d9e0 } .target { stroke: #1f2328 }
  @media (prefers-color-scheme: dark) {
    text { fill: #f0f6fc } .page { fill: #0d1117 } .faint { fill: #9198a1 }
    .met { fill: #4493f8 } .missed { fill: #f0883e } line { stroke: #3d444d } .target { stroke: #f0f6fc }
  }
";

pub fn draw(comparisons: &[Comparison]) -> Result<String> {
    let rows = Vec::from_iter(comparisons.iter().filter_map(|each| Some((each, each.margin()?))));
    ensure!(!rows.is_empty(), "nothing that was measured has a target, so there is no chart");
    let (bottom, title) = (TOP + rows.len() * ROW, "relayard on one core, beside its targets");
    let (height, mut svg) = (bottom + 14, String::new());
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" viewBox="0 0 {WIDTH} {height}" role="img">"#
    )?;
    writeln!(svg, "<title>{title}</title>\n<style>{STYLE}</style>")?;
    writeln!(svg, r#"<rect class="page" width="{WIDTH}" height="{height}" rx="6"/>"#)?;
    svg += &text(16.0, 28, "start", "strong", title);
    svg += &text(490.0, TOP - 8, "end", "faint", "measured");
    svg += &text(580.0, TOP - 8, "end", "faint", "target");
    svg += &text(TARGET_X - 12.0, 28, "end", "missed", "← short of it");
    svg += &text(TARGET_X + 12.0, 28, "start", "met", "better than it →");
    for step in -DOUBLINGS..=DOUBLINGS {
        let x = TARGET_X + f64::from(step) * PER_DOUBLING;
        let more = if step.abs() == DOUBLINGS { "+" } else { "" };
        let (class, label) = match step {
            0 => ("target", "target".to_owned()),
            _ => ("grid", format!("{}×{more}", 1 << step.abs())),
        };
        writeln!(svg, r#"<line class="{class}" x1="{x}" x2="{x}" y1="{TOP}" y2="{bottom}"/>"#)?;
        svg += &text(x, TOP - 8, "middle", "faint", &label);
    }
    for (number, (each, margin)) in rows.into_iter().enumerate() {
        let (y, class) = (TOP + number * ROW + 5, if margin >= 1.0 { "met" } else { "missed" });
        let length = (margin.log2().abs().min(DOUBLINGS.into()) * PER_DOUBLING).max(2.0);
        let x = if margin >= 1.0 { TARGET_X } else { TARGET_X - length };
        svg += &text(16.0, y + 12, "start", "name", &each.name);
        svg += &text(490.0, y + 12, "end", "strong", &each.measured());
        svg += &text(580.0, y + 12, "end", "faint", &each.target());
        writeln!(svg, r#"<rect class="{class}" x="{x:.1}" y="{y}" width="{length:.1}" height="14"/>"#)?;
    }
    Ok(svg + "</svg>\n")
}

fn text(x: f64, y: usize, anchor: &str, class: &str, words: &str) -> String {
    let words = words.replace('&', "&amp;").replace('<', "&lt;");
    format!("<text class=\"{class}\" x=\"{x}\" y=\"{y}\" text-anchor=\"{anchor}\">{words}</text>\n")
}
