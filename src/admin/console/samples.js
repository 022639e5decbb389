// Reads the metrics that Prometheus would, and turns successive readings into points for the charts.

import { call } from "./api.js";
import { WINDOW_MS } from "./charts.js";

/** These may wait for mail or for the model, so their time says nothing of the server's. */
const WAITING = ["pollMessages", "agent_get_inbox", "callMcp", "callHostedMcp"];

/** Oldest first. */
export const points = [];
let previous;

function parse(text) {
  const lines = text.matchAll(/^relayard_(\w+)(?:\{(.*)\})? (\S+)$/gm);
  return Array.from(lines, ([, name, labels = "", value]) => {
    const pairs = Array.from(labels.matchAll(/(\w+)="(.*?)"/g), (found) => found.slice(1));
    return { ...Object.fromEntries(pairs), name, value: Number(value) };
  }).filter(({ contract }) => contract !== "admin");
}

function total(series, name, holds = () => true) {
  return series.reduce((sum, one) => (one.name === name && holds(one) ? sum + one.value : sum), 0);
}

/** In milliseconds, interpolated within its bucket. `buckets` are bounds in seconds, and the counts up to them. */
function quantile(buckets, share) {
  const rank = share * (buckets.at(-1)?.count ?? 0);
  if (rank <= 0) return undefined;
  const index = buckets.findIndex(({ count }) => count >= rank);
  const [low, high] = [buckets[index - 1] ?? { bound: 0, count: 0 }, buckets[index]];
  const width = Number.isFinite(high.bound) ? high.bound - low.bound : 0;
  return 1000 * (low.bound + (width * (rank - low.count)) / (high.count - low.count));
}

function pointBetween(before, now) {
  const growth = (name, holds) => total(now.series, name, holds) - total(before.series, name, holds);
  const rate = (holds) => (growth("requests_total", holds) * 1000) / (now.at - before.at);
  const bounds = new Set(now.series.map(({ le }) => le).filter(Boolean));
  const buckets = Array.from(bounds, (le) => {
    const isCounted = (one) => one.le === le && one.contract !== "one" && !WAITING.includes(one.operation);
    return {
      bound: le === "+Inf" ? Infinity : Number(le),
      count: growth("request_duration_seconds_bucket", isCounted),
    };
  }).sort((first, second) => first.bound - second.bound);
  return {
    at: now.at,
    ann: rate(({ contract }) => contract === "ann"),
    mrp: rate(({ contract }) => contract === "mrp"),
    one: rate(({ contract }) => contract === "one"),
    refused: rate(({ status }) => status >= 400 && status < 499 && status !== "429"),
    limited: rate(({ status }) => status === "429"),
    failed: rate(({ status }) => status >= 500),
    median: quantile(buckets, 0.5),
    slowest: quantile(buckets, 0.99),
    waiting: total(now.series, "waiting_messages"),
    queued: total(now.series, "queued_deliveries"),
  };
}

/** A metric's last reading, over all its labels. */
export function latest(name) {
  return previous && total(previous.series, name);
}

export async function sample() {
  const now = { series: parse(await call("GET", "metrics")), at: Date.now() };
  if (previous && now.at > previous.at) points.push(pointBetween(previous, now));
  while (points.length && points[0].at < now.at - WINDOW_MS) points.shift();
  previous = now;
}
