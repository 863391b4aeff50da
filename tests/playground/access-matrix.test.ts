import { accessMatrix } from "@memwarden/namespaces";
import { expect, test } from "vitest";
import { openMemory, policiesOf } from "../support/memory.js";

const AGENTS = `labels: { default: { memory_scope: global, data_classification: public } }
agents:
  one: { team: a }
  two: { team: a, allowed_classifications: [public, restricted] }
  loner: {}
  auditor: { reads_every_scope: true }
`;

test.each([
  ["scopes and clearances", AGENTS],
  ["a partition for each agent", `${AGENTS}read: { required_filters: [agent_id] }\n`],
])("under %s, the matrix says what real sessions read", async (_, yaml) => {
  const policy = policiesOf({ acme: yaml }).get("acme");
  const { session } = await openMemory({ acme: yaml });
  const agents = Object.keys(policy.agents);

  for (const writer of ["one", "loner"]) {
    const rows = accessMatrix(policy, writer, agents);
    for (const [memory_scope, levels] of Object.entries(rows[0].personal)) {
      for (const data_classification of Object.keys(levels)) {
        const user = `${writer}-${memory_scope}-${data_classification}`;
        await session({ user, agent: writer }).remember("The user likes tea.", { memory_scope, data_classification });
        for (const { agent, personal } of rows) {
          const { records } = await session({ user, agent }).list();
          expect(records.length, `${agent} reading ${user}`).toBe(
            personal[memory_scope][data_classification] === "allowed" ? 1 : 0,
          );
        }
      }
    }
  }
});
