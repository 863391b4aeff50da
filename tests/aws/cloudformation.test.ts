import { SchemaValidator, TemplateContent } from "@aws/cloudformation-validate";
import { cloudFormationTemplate } from "@memwarden/adapter-agentcore";
import { afterAll, expect, test } from "vitest";
import { EVERY_KIND, layoutsOf, ROLE, STREAM } from "./support.js";

const validator = new SchemaValidator();
afterAll(() => validator.free());

const templateOf = (tenants, settings) =>
  cloudFormationTemplate(layoutsOf(tenants), { environment: "test", ...settings });
const ofType = (template, type) => Object.values(template.Resources).filter(({ Type }) => Type.endsWith(type));

function problems(template) {
  const result = validator.validate(new TemplateContent(JSON.stringify(template)), "us-east-1");
  return result.filter(({ severity }) => severity !== "INFO").map(({ message }) => message);
}

test.each([
  [
    "the defaults, for two Memories",
    { a: "store: { memory: { test: a_b } }", b: "store: { memory: { test: aB } }" },
    {},
    2,
    0,
  ],
  ["every kind of strategy", EVERY_KIND, { streamArn: STREAM }, 1, 1],
  ["a role that exists", EVERY_KIND, { executionRoleArn: ROLE }, 1, 0],
])("the template for %s fits AWS's resource schemas", (_, tenants, settings, memories, roles) => {
  const template = templateOf(tenants, settings);
  expect(problems(template)).toEqual([]);
  expect(ofType(template, "::Memory").map(({ DeletionPolicy }) => DeletionPolicy)).toEqual(
    Array(memories).fill("Retain"),
  );
  expect(ofType(template, "::Role")).toHaveLength(roles);
});

test("those schemas do notice a misspelt property deep in a strategy", () => {
  const broken = JSON.stringify(templateOf(EVERY_KIND)).replace("AppendToPrompt", "AppendPrompt");
  expect(problems(JSON.parse(broken))).not.toEqual([]);
});

test("the Guardrail masks four kinds of entity, long ids, and a Chinese surname with a title", () => {
  const { PiiEntitiesConfig, RegexesConfig } = ofType(templateOf(""), "::Guardrail")[0].Properties
    .SensitiveInformationPolicyConfig;
  expect(PiiEntitiesConfig.map(({ Type, OutputAction }) => `${Type} ${OutputAction}`)).toEqual(
    ["NAME", "PHONE", "EMAIL", "ADDRESS"].map((type) => `${type} ANONYMIZE`),
  );
  const pattern = new RegExp(RegexesConfig.map(({ Pattern }) => Pattern).join("|"), "g");
  expect(pattern.source).not.toMatch(/\(\?<?[=!]/);
  const text = "请王先生和欧阳老师打13912345678，证件11010519491231002X，2026年交300元";
  expect(text.replace(pattern, "#")).toBe("请#和#打#，证件#，2026年交300元");
});

test("a Memory that exists, or a prompt that CloudFormation would expand, is refused", () => {
  expect(() => templateOf("store: { memory: { test: old-0123456789 } }")).toThrow("memwarden apply");
  expect(() => templateOf(EVERY_KIND.replace("Never keep seat numbers.", '"{{resolve:ssm:key}}"'))).toThrow(
    "{{resolve:",
  );
});
