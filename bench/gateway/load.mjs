import { fork } from "node:child_process";
import { generateKeyPairSync, sign } from "node:crypto";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";

const MOST_REQUESTS = 1_000_000;
const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });

export function tokenFor(claims) {
  const payload = { iss: "bench", aud: "bench", exp: Math.floor(Date.now() / 1000) + 3600, ...claims };
  const signed = [{ alg: "RS256" }, payload].map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"));
  return [...signed, sign("sha256", Buffer.from(signed.join(".")), privateKey).toString("base64url")].join(".");
}

export async function startServer(...args) {
  const env = { ...process.env, BENCH_PUBLIC_KEY: publicKey.export({ type: "spki", format: "pem" }) };
  const child = fork(new URL("server.mjs", import.meta.url), args, {
    env,
    execArgv: [...process.execArgv, "--expose-gc"],
  });
  const exited = once(child, "exit");
  const next = async () => (await Promise.race([once(child, "message"), exited]))[0];
  const { url } = await next();
  const agent = new Agent({ keepAlive: true });
  return {
    async post(token, path, body) {
      const headers = {
        authorization: `Bearer ${token}`,
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
      };
      const sent = request(url + path, { method: "POST", agent, headers, timeout: 60_000 });
      sent.once("timeout", () => sent.destroy(new Error("no answer within a minute")));
      const [response] = await once(sent.end(JSON.stringify(body)), "response");
      return { status: response.statusCode, text: await text(response) };
    },
    usage(wanted = "cpu") {
      child.send(wanted);
      return next();
    },
    async stop() {
      agent.destroy();
      child.disconnect();
      await exited;
    },
  };
}

/** Each client sends its next request as soon as the last is answered. */
export async function drive(server, clients, seconds, send) {
  const latencies = [];
  const { cpu } = await server.usage();
  const start = performance.now();
  await Promise.all(
    clients.map(async (client) => {
      while (performance.now() - start < seconds * 1000 && latencies.length < MOST_REQUESTS) {
        const sentAt = performance.now();
        await send(client);
        latencies.push(performance.now() - sentAt);
      }
    }),
  );
  const elapsed = (performance.now() - start) / 1000;
  latencies.sort((a, b) => a - b);
  return {
    requests: latencies.length,
    "a second": latencies.length / elapsed,
    "p50 ms": latencies[Math.floor(latencies.length * 0.5)],
    "p99 ms": latencies[Math.floor(latencies.length * 0.99)],
    "server CPU µs each": ((await server.usage()).cpu - cpu) / latencies.length,
  };
}
