// The MCP SDK's client, on the page of tests/app/mcp_test.cpp.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import process from "node:process";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const [command, folder, on] = process.argv.slice(2);

async function withClient(mode, use) {
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
  await client.connect(new StdioClientTransport({ command, args: ["mcp", folder, "--timeout", "5s"], env: process.env }));
  const call = (name, given = {}, options = { timeout: 200_000 }) => client.callTool({ name, arguments: given }, options);
  const data = async (name, given) => {
    const result = await call(name, given);
    assert.equal(result.isError, false, result.content[0].text);
    return result.structuredContent;
  };
  assert.deepEqual((await client.listTools()).tools.map((tool) => tool.name), ["connect", "see", "do", "check", "fill", "audit", "run", "save"]);
  await data("connect", { on });
  await use(call, data).finally(() => client.close());
}

await withClient({ pin: "2026-07-28" }, async (call, data) => {
  const seen = await call("see");
  assert.ok(seen.content[1].mimeType === "image/jpeg" && seen.content[1].data.startsWith("/9j/"));
  const user = seen.structuredContent.elements.find((one) => one.role === "field" && one.label === "User");
  assert.match((await data("do", { element: user.id, text: "Ann" })).step, /User.*"Ann"/);
  assert.doesNotMatch(JSON.stringify(await data("do", { step: '在Password中输入"hunter-22"' })), /hunter/);
  assert.match((await call("check", { claim: "Tap Enter" })).content[0].text, /nothing was done/);
  await data("do", { step: "Tap Enter" });
  await data("check", { claim: 'The page shows "Hello Ann"' });
  const wrong = await call("check", { claim: 'The page shows "Hello Bob"' });
  assert.deepEqual([wrong.isError, wrong.structuredContent.verdict], [true, "fail"]);

  assert.deepEqual((await data("save", { path: "cases/in.txt", title: "Signing in" })).variables, ["PASSWORD"]);
  assert.match(readFileSync(`${folder}/cases/in.txt`, "utf8"), /^# Signing in\n1\. .*\n2\. .*\$\{PASSWORD\}.*\n3\. Tap Enter\n4\. .*Ann"\n$/);
  for (const path of ["cases/in.txt", "../out.txt", "tapwright.yaml"]) assert.ok((await call("save", { path })).isError, path);
  assert.equal((await data("run", { case: "cases/in.txt" })).results[0].title, "Signing in");

  assert.match((await call("audit")).content[0].text, /`replay`/);
  const [finding] = (await call("audit", { replay: true })).structuredContent.findings;
  assert.deepEqual([finding.kind, finding.label], ["no_response", "Sort"]);
  assert.match(readFileSync(finding.case, "utf8"), /"\$\{PASSWORD\}[^]*Tap Enter[^]*Sort/);
});

await withClient("legacy", async (call, data) => {
  await assert.rejects(call("do", { step: "Wait 100 seconds" }, { timeout: 500 }));
  await data("fill");
  await data("check", { claim: "User is not empty" });
});
