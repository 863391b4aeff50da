import * as v from "valibot";
import type { Memory, OverrideStep, RecordSchema, SelfManaged } from "../model.js";
import * as shape from "../wire/shapes.js";

export interface DestinationInput {
  namespaces?: string[];
  namespaceTemplates?: string[];
  memoryRecordSchema?: RecordSchema;
}

export interface StrategySettings extends DestinationInput {
  description?: string;
  recordExpirySpecification?: { recordExpiryDurationDays?: number };
}

export interface OverrideInput {
  extraction?: OverrideStep;
  consolidation?: OverrideStep;
  reflection?: OverrideStep & DestinationInput;
}

interface StrategyBody extends StrategySettings {
  name: string;
  reflectionConfiguration?: DestinationInput;
  configuration?: { selfManagedConfiguration?: SelfManaged };
}

/** One member, such as `semanticMemoryStrategy`. */
export type StrategyInput = Record<string, StrategyBody | undefined>;

export interface StrategyChange extends StrategySettings {
  memoryStrategyId: string;
  configuration?: {
    extraction?: { customExtractionConfiguration?: Record<string, OverrideStep | undefined> };
    consolidation?: { customConsolidationConfiguration?: Record<string, OverrideStep | undefined> };
    reflection?: {
      episodicReflectionConfiguration?: DestinationInput;
      customReflectionConfiguration?: { episodicReflectionOverride?: OverrideStep & DestinationInput };
    };
    selfManagedConfiguration?: Partial<SelfManaged>;
  };
}

export const name: shape.Shape<string> = shape.text(1, 48, /^[a-zA-Z]\w*$/);
export const description: shape.Shape<string> = shape.text(1, 4096);
export const arn: shape.Shape<string> = shape.text(1, 2048, /^arn:[a-z0-9-.]{1,63}(?::[a-z0-9-.]{0,63}){3}:[^/]/);

const valueType = v.picklist(["STRING", "STRINGLIST", "NUMBER"]);
const allowedValues = shape.list(shape.text(1, 256), 1, 10);
const llmExtractionConfig = v.object({
  definition: shape.text(1, 1000),
  llmExtractionInstruction: v.optional(shape.text(1, 1000)),
  validation: v.optional(
    shape.oneOf({
      stringValidation: v.object({ allowedValues }),
      stringListValidation: v.partial(v.object({ allowedValues, maxItems: shape.whole(1, 5) })),
      numberValidation: v.partial(v.object({ minValue: v.number(), maxValue: v.number() })),
    }),
  ),
});
const schemaEntry = v.object({
  key: shape.metadataKey,
  type: v.optional(valueType),
  extractionType: v.optional(v.picklist(["LLM_INFERRED", "STRICTLY_CONSISTENT"])),
  extractionConfig: v.optional(shape.oneOf({ llmExtractionConfig })),
});

const templates = v.optional(shape.list(shape.text(1, 512, /^(?:[\w/:-]|\{\w+\})+$/), 1, 1));
const destination = {
  namespaces: templates,
  namespaceTemplates: templates,
  memoryRecordSchema: v.optional(v.object({ metadataSchema: v.optional(shape.list(schemaEntry, 1, 20)) })),
};
const settings = {
  ...destination,
  description: v.optional(description),
  recordExpirySpecification: v.optional(shape.recordExpiry),
};

const step = v.object({ appendToPrompt: shape.text(1, 30_000), modelId: shape.text(1, 2048) });
const reflectionStep = v.object({ ...step.entries, ...destination });
const twoSteps = v.partial(v.object({ extraction: step, consolidation: step }));

const trigger = shape.oneOf({
  messageBasedTrigger: v.object({ messageCount: v.optional(shape.whole(1, 50)) }),
  tokenBasedTrigger: v.object({ tokenCount: v.optional(shape.whole(100, 500_000)) }),
  timeBasedTrigger: v.object({ idleSessionTimeout: v.optional(shape.whole(10, 3000)) }),
});
const selfManaged = v.object({
  invocationConfiguration: v.object({
    topicArn: arn,
    payloadDeliveryBucketName: shape.text(3, 63, /^[a-z0-9][a-z0-9.-]*[a-z0-9]$/),
  }),
  historicalContextWindowSize: v.optional(shape.whole(0, 50)),
  triggerConditions: v.optional(shape.list(trigger, 1, 3)),
});

const builtIn = v.object({ name, ...settings });

export const strategyInput: shape.Shape<StrategyInput> = shape.oneOf({
  semanticMemoryStrategy: builtIn,
  userPreferenceMemoryStrategy: builtIn,
  summaryMemoryStrategy: builtIn,
  episodicMemoryStrategy: v.object({ ...builtIn.entries, reflectionConfiguration: v.optional(v.object(destination)) }),
  customMemoryStrategy: v.object({
    ...builtIn.entries,
    configuration: shape.oneOf({
      semanticOverride: twoSteps,
      userPreferenceOverride: twoSteps,
      summaryOverride: v.object({ consolidation: v.optional(step) }),
      episodicOverride: v.object({ ...twoSteps.entries, reflection: v.optional(reflectionStep) }),
      selfManagedConfiguration: selfManaged,
    }),
  }),
});

function stepOfKinds(suffix: string, ...kinds: string[]): shape.Shape<Record<string, OverrideStep | undefined>> {
  return shape.oneOf(Object.fromEntries(kinds.map((kind) => [`${kind}${suffix}`, step])));
}

const EXTRACTING = ["semantic", "userPreference", "episodic"];

export const strategyChange: shape.Shape<StrategyChange> = v.object({
  memoryStrategyId: shape.plainId,
  ...settings,
  configuration: v.optional(
    v.partial(
      v.object({
        extraction: shape.oneOf({ customExtractionConfiguration: stepOfKinds("ExtractionOverride", ...EXTRACTING) }),
        consolidation: shape.oneOf({
          customConsolidationConfiguration: stepOfKinds("ConsolidationOverride", "summary", ...EXTRACTING),
        }),
        reflection: shape.oneOf({
          episodicReflectionConfiguration: v.object(destination),
          customReflectionConfiguration: shape.oneOf({ episodicReflectionOverride: reflectionStep }),
        }),
        selfManagedConfiguration: v.partial(selfManaged),
      }),
    ),
  ),
});

export const indexedKeys: shape.Shape<NonNullable<Memory["indexedKeys"]>> = shape.list(
  v.object({ key: shape.metadataKey, type: valueType }),
  1,
  10,
);

export const namespaceKeys: shape.Shape<NonNullable<Memory["namespaceKeys"]>> = shape.list(
  v.object({
    key: shape.variableName,
    validation: v.optional(
      v.partial(v.object({ allowedValues: shape.list(shape.variableValue, 1, 10), regexPattern: shape.text(1, 64) })),
    ),
  }),
  0,
  5,
);

const streamContent = v.object({
  type: v.picklist(["MEMORY_RECORDS"]),
  level: v.optional(v.picklist(["METADATA_ONLY", "FULL_CONTENT"])),
});

export const streamDeliveryResources: shape.Shape<NonNullable<Memory["streamDeliveryResources"]>> = v.object({
  resources: shape.list(
    v.object({ kinesis: v.object({ dataStreamArn: arn, contentConfigurations: shape.list(streamContent, 1, 1) }) }),
    0,
    1,
  ),
});
