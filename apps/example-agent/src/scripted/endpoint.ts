import type {
  BedrockRuntimeClientConfig,
  ContentBlock,
  ConverseRequest,
  Message,
} from "@aws-sdk/client-bedrock-runtime";
import { OWN_TOOLS } from "@memwarden/core";
import { respond } from "./script.js";

/** Like a model, the script sees only the request: it is run from the start, and fed the results that are in it. */
function nextMessage({ messages = [] }: ConverseRequest): Message {
  const blocks = messages.flatMap(({ role, content = [] }) => (role === "user" ? content : []));
  const promptAt = blocks.findLastIndex(({ text }) => text !== undefined);
  const script = respond(blocks[promptAt]?.text ?? "");
  let step = script.next();
  for (const { toolResult } of blocks.slice(promptAt + 1)) {
    const [result] = toolResult?.content ?? [];
    if (!step.done) step = script.next(result?.json ?? result?.text);
  }
  const call = (name: string, input: object): ContentBlock => ({
    toolUse: { toolUseId: `call-${messages.length}`, name, input: { ...input } },
  });
  if (!step.done) return { role: "assistant", content: [call(step.value.tool, step.value.args)] };
  const { reply, ...report } = step.value;
  return { role: "assistant", content: [{ text: reply }, call(OWN_TOOLS.report, { reply_type: "normal", ...report })] };
}

async function handle(request: { body: string }): Promise<object> {
  const message = nextMessage((await new Response(request.body).json()) as ConverseRequest);
  const body = Buffer.from(JSON.stringify({ output: { message }, stopReason: "tool_use" }));
  return { response: { statusCode: 200, headers: { "content-type": "application/json" }, body } };
}

/** Points the real Bedrock client at the script, in this process. */
export const SCRIPTED_ENDPOINT: BedrockRuntimeClientConfig = {
  region: "us-east-1",
  endpoint: "http://127.0.0.1:0",
  credentials: { accessKeyId: "local", secretAccessKey: "local" },
  authSchemePreference: ["sigv4"],
  defaultsMode: "standard",
  useFipsEndpoint: false,
  useDualstackEndpoint: false,
  requestHandler: { handle } as BedrockRuntimeClientConfig["requestHandler"],
};
