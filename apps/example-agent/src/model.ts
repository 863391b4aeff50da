import { BedrockRuntimeClient } from "@aws-sdk/client-bedrock-runtime";
import type { Model } from "./agent.js";
import { SCRIPTED_ENDPOINT } from "./scripted/endpoint.js";

/** The Bedrock model with this id, through the usual AWS credentials. With no id, a script. */
export function openModel(modelId?: string): Model {
  if (modelId) return { client: new BedrockRuntimeClient(), modelId, description: `${modelId} on Amazon Bedrock` };
  return {
    client: new BedrockRuntimeClient(SCRIPTED_ENDPOINT),
    modelId: "scripted",
    description: "a script behind the Converse API, and no real model",
  };
}
