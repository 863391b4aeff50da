const STRICT = ["memory_scope", "data_classification", "audience"];

export function strategy(type, template, fields = {}) {
  return {
    strategyId: `${type.toLowerCase()}-0123456789`,
    name: type.toLowerCase(),
    type,
    namespaceTemplates: [template],
    memoryRecordSchema: { metadataSchema: STRICT.map((key) => ({ key, extractionType: "STRICTLY_CONSISTENT" })) },
    ...fields,
  };
}

export function memoryOf(...strategies) {
  return { strategies, indexedKeys: STRICT.map((key) => ({ key })) };
}

export const ann = { tenant: "acme", user: "ann", agent: "helper", session: "s1" };
