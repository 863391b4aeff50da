// A program that keeps its own AWS SDK calls, and adds only `namespaces` and `redaction`.
import { BedrockAgentCore } from "@aws-sdk/client-bedrock-agentcore";
import { BedrockAgentCoreControl } from "@aws-sdk/client-bedrock-agentcore-control";
import { createNamespaces } from "@memwarden/namespaces";
import { createRedactor } from "@memwarden/redaction";

const config = {
  endpoint: process.argv[2],
  region: "us-east-1",
  credentials: { accessKeyId: "local", secretAccessKey: "local" },
};
const data = new BedrockAgentCore(config);
const { memory } = await new BedrockAgentCoreControl(config).createMemory({
  name: "raw",
  eventExpiryDuration: 7,
  memoryStrategies: [{ episodicMemoryStrategy: { name: "episodes" } }],
});

// This Memory keeps no labels, so the policy says how its records may be read.
const open = { memory_scope: "global", data_classification: "internal" };
const namespaces = createNamespaces({ namespaces: { unlabelled: open }, labels: { default: open } });
const identity = (user) => ({ tenant: "acme", user, agent: "support", session: "chat-1" });

const step = { tool: "update_contact", args: createRedactor().redact({ email: "ann@mail.example" }), ok: true };
await data.createEvent({
  memoryId: memory.id,
  ...namespaces.writeFields(identity("ann"), { memory }),
  eventTimestamp: new Date(),
  payload: [{ conversational: { role: "TOOL", content: { text: JSON.stringify({ tool_trajectory: [step] }) } } }],
});

async function episodesOf(user) {
  const [{ selector }] = namespaces.readPlan(identity(user), memory, {
    types: ["episode"],
    pools: ["personal"],
  }).requests;
  const { where, metadataFilters } = selector;
  const { memoryRecordSummaries } = await data.listMemoryRecords({ memoryId: memory.id, ...where, metadataFilters });
  return memoryRecordSummaries
    .filter((record) => namespaces.canRead(identity(user), memory, record))
    .map(({ content }) => content.text);
}

console.log(JSON.stringify({ ann: await episodesOf("ann"), bob: await episodesOf("bob") }));
