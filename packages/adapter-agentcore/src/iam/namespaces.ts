import type { Memory } from "@aws-sdk/client-bedrock-agentcore-control";
import type { TenantLayout } from "@memwarden/core";
import { distinct } from "../provision/definition.js";
import { isCustom, reflectionTemplateOf, templateOf } from "../provision/strategies.js";
import { secondName } from "../provision/strategy-drift.js";
import { ID_SUFFIX } from "./document.js";

/**
 * The templates with each strategy's id filled in. A `*` there would also match slashes,
 * and so let a caller write to a namespace that begins with another actor's and ends with its own.
 */
export function strategyTemplates(layout: TenantLayout, memory: Memory | undefined): string[] {
  const strategies = memory
    ? (memory.strategies ?? []).map((strategy) => ({
        ids: [strategy.strategyId as string],
        templates: [templateOf(strategy), reflectionTemplateOf(strategy)],
      }))
    : layout.strategies.map((strategy) => ({
        ids: [strategy.name, ...(isCustom(strategy) ? [secondName(strategy)] : [])].map((name) => name + ID_SUFFIX),
        templates: [strategy.template, strategy.reflectionTemplate],
      }));
  return strategies.flatMap(({ ids, templates }) =>
    ids.flatMap((id) => templates.flatMap((template) => template?.replaceAll("{memoryStrategyId}", id) ?? [])),
  );
}

/** StringLike patterns for all that the templates hold of these actors. */
export function namespacePatterns(templates: string[], actors: string[]): string[] {
  const anchors = templates
    .filter((template) => template.includes("{actorId}"))
    .map((template) => template.replace(/(\{actorId\}[^/]*\/).*/, "$1*").replace(/\{(?!actorId\})\w+\}/g, "*"));
  return distinct(anchors.flatMap((anchor) => actors.map((actor) => anchor.split("{actorId}").join(actor))));
}
