import { KINDS } from "@memwarden/anonymizer/options";
import { CLASSIFICATIONS } from "@memwarden/namespaces/options";
import { LIMITS } from "../limits.js";
import { quoteAll } from "../wording.js";
import {
  choice,
  described,
  flag,
  integer,
  type JsonSchema,
  list,
  named,
  removable,
  section,
  text,
} from "./builders.js";
import { IDENTIFIER, PLAIN_NAME, TOOL_PATTERN } from "./names.js";

export const CONDITION: JsonSchema = section(
  "Holds when every key given holds. It replaces an inherited `when` whole.",
  {
    note: flag("Whether the model noted a lasting fact about the user."),
    side_effect: flag("Whether a tool in `tools.side_effects` was called."),
    tool_failed: flag("Whether a business tool failed."),
    notable: flag("Whether the model reported an improvised chain of tools, or a recovery from a failure."),
    skill_loaded: flag("Whether a Skill was loaded."),
    min_tools: integer("At least this many business tool calls were made.", 0, 20),
    tool: {
      ...list(
        "One of these tools was called. A rule that saves sees only business tools; `never` and label rules see every call.",
        TOOL_PATTERN,
      ),
      minItems: 1,
    },
    agent: { ...list("The session's agent is one of these.", PLAIN_NAME), minItems: 1 },
    classification: { ...list("The turn's classification is one of these.", choice(CLASSIFICATIONS)), minItems: 1 },
  },
);

export const TOOLS: JsonSchema = section(
  "What the agent's tools mean. A tool is a name, or a prefix that ends in `*`.",
  {
    side_effects: list("Tools that change something: book, cancel, pay.", TOOL_PATTERN),
    handoff: list("Tools that pass the user to a person. Calling one makes the reply type `handoff`.", TOOL_PATTERN),
    ignore: list("Tools that are not business actions. Memwarden's own are always ignored.", TOOL_PATTERN),
    skills: list("Tools that load a Skill.", TOOL_PATTERN),
    failure: section("What marks a tool result as a failure.", {
      fields: named(
        "Fields of a result that show failure.",
        PLAIN_NAME,
        removable({ description: "The value that means failure.", type: ["string", "number", "boolean"] }),
      ),
      prefixes: list("Beginnings of a text result that mean failure.", {
        type: "string",
        minLength: 1,
        maxLength: 128,
      }),
      code: described("The field of a result that holds the error code.", PLAIN_NAME),
    }),
    report: removable(
      section(
        "The agent's own closing tool, where it does not use `report_turn`. It replaces an inherited one whole.",
        {
          tool: described("The tool's name.", PLAIN_NAME),
          reply: described("Its argument that holds the reply.", PLAIN_NAME),
          type: described("Its argument that holds the reply type.", PLAIN_NAME),
          note: described("Its argument that holds the note about the user.", PLAIN_NAME),
          notable: described("Its argument that says whether the turn was notable.", PLAIN_NAME),
        },
        ["tool"],
      ),
    ),
  },
);

export const GATES: JsonSchema = section("Which turns are saved.", {
  reply_types: list(
    "Only a delivered reply of one of these types can be saved.",
    choice(["normal", "handoff", "silent", "fallback"]),
  ),
  rules: {
    ...named(
      "Rules by name. Among those that match, `never` beats `shared`, which beats `personal`. With no match the turn is skipped.",
      PLAIN_NAME,
      removable(
        section("A rule.", {
          when: CONDITION,
          save: choice(
            ["personal", "shared", "never"],
            "`personal` saves to the user's own memory, `shared` adds an anonymous copy to the shared pool, and `never` overrules both.",
          ),
        }),
      ),
    ),
    maxProperties: LIMITS.rules,
  },
  volatile: choice(
    ["drop", "keep"],
    "What happens to statements that go stale, such as a balance, on write and on recall.",
  ),
});

export const REDACTION: JsonSchema = section("What is left of tool arguments.", {
  mask_keys: list(
    "Keys to mask besides the built-in ones, matched as words in any case style and at any depth. Adds to the inherited list.",
    PLAIN_NAME,
  ),
  keep_keys: list(
    "Keys whose scalar values are kept, in the shared pool too, if they pass the scan for personal data. `mask_keys` wins.",
    PLAIN_NAME,
  ),
  max_value_length: integer("Longer values are cut to this many characters, after masking.", 1, 10_000),
});

export const ANONYMIZER: JsonSchema = section("Personal data in text. The shared pool masks every kind.", {
  personal: list(
    `Kinds that are masked even in the user's own memory: ${quoteAll(KINDS, "or")}, or the name of a pattern. Adds to the inherited list.`,
    { type: "string" },
  ),
  patterns: {
    ...named(
      "Further kinds of personal data, by name.",
      IDENTIFIER,
      removable({
        description: "An RE2 pattern. Write it in single quotes.",
        type: "string",
        minLength: 1,
        maxLength: LIMITS.patternLength,
      }),
    ),
    maxProperties: LIMITS.rules,
  },
  guardrail: removable(
    section("An Amazon Bedrock Guardrail that checks text as a further layer.", {
      id: described("Its id or ARN.", text(/^[a-z0-9][\w:/.-]{0,2047}$/, "write the Guardrail's id or ARN")),
      version: described(
        "Its version, in quotes.",
        text(/^([1-9]\d{0,7}|DRAFT)$/, 'write a number in quotes, or "DRAFT"'),
      ),
    }),
  ),
});
