// Installed, the OpenTelemetry SDK takes 18 MB. So the build bundles this file with the part of it that is used.

import { DiagLogLevel, diag, metrics } from "@opentelemetry/api";
import { getBooleanFromEnv, getNumberFromEnv, getStringFromEnv } from "@opentelemetry/core";
import { OTLPMetricExporter as JsonMetrics } from "@opentelemetry/exporter-metrics-otlp-http";
import { OTLPMetricExporter as ProtobufMetrics } from "@opentelemetry/exporter-metrics-otlp-proto";
import { OTLPTraceExporter as JsonTraces } from "@opentelemetry/exporter-trace-otlp-http";
import { OTLPTraceExporter as ProtobufTraces } from "@opentelemetry/exporter-trace-otlp-proto";
import { defaultResource, detectResources, envDetector, resourceFromAttributes } from "@opentelemetry/resources";
import { MeterProvider, PeriodicExportingMetricReader } from "@opentelemetry/sdk-metrics";
import { BatchSpanProcessor, NodeTracerProvider } from "@opentelemetry/sdk-trace-node";
import { GatewayError, type Log } from "./errors.js";

/** Three attributes of a thousand tenants pass the SDK's usual 2,000 series. */
const MOST_SERIES = 50_000;

/**
 * Exports spans and metrics over OTLP, as far as the standard `OTEL_*` variables ask for it.
 * The function that it returns sends what is left.
 */
export function startOtlp(log: Log = console.error): () => Promise<void> {
  const [traceFormat, metricFormat] = [formatOf("TRACES"), formatOf("METRICS")];
  if (!traceFormat && !metricFormat) return async () => {};
  const resource = defaultResource()
    .merge(resourceFromAttributes({ "service.name": "memwarden" }))
    .merge(detectResources({ detectors: [envDetector] }));
  const providers: { shutdown(): Promise<void> }[] = [];
  const complain = (problem: unknown): void => log(`Telemetry was not exported: ${summaryOf(problem)}`);
  const quiet = (): void => {};
  diag.setLogger({ error: complain, warn: quiet, info: quiet, debug: quiet, verbose: quiet }, DiagLogLevel.ERROR);

  if (traceFormat) {
    const exporter = traceFormat === "http/json" ? new JsonTraces() : new ProtobufTraces();
    const provider = new NodeTracerProvider({ resource, spanProcessors: [new BatchSpanProcessor(exporter)] });
    provider.register();
    providers.push(provider);
  }
  if (metricFormat) {
    const reader = new PeriodicExportingMetricReader({
      exporter: metricFormat === "http/json" ? new JsonMetrics() : new ProtobufMetrics(),
      exportIntervalMillis: getNumberFromEnv("OTEL_METRIC_EXPORT_INTERVAL"),
    });
    const views = [{ instrumentName: "memory.*", aggregationCardinalityLimit: MOST_SERIES }];
    const provider = new MeterProvider({ resource, readers: [reader], views });
    metrics.setGlobalMeterProvider(provider);
    providers.push(provider);
  }
  return async () => {
    await Promise.all(providers.map((provider) => provider.shutdown().catch(complain)));
  };
}

/** The protocol for a signal, or nothing if it isn't asked for. */
function formatOf(signal: "TRACES" | "METRICS"): string | undefined {
  const setting = (name: string): string | undefined =>
    getStringFromEnv(`OTEL_EXPORTER_OTLP_${signal}_${name}`) ?? getStringFromEnv(`OTEL_EXPORTER_OTLP_${name}`);
  const exporters = getStringFromEnv(`OTEL_${signal}_EXPORTER`) ?? (setting("ENDPOINT") ? "otlp" : "none");
  if (getBooleanFromEnv("OTEL_SDK_DISABLED") || !/\botlp\b/i.test(exporters)) return undefined;
  const format = setting("PROTOCOL")?.trim().toLowerCase() ?? "http/protobuf";
  if (format === "http/protobuf" || format === "http/json") return format;
  const problem = "OTLP is sent over HTTP only. Set OTEL_EXPORTER_OTLP_PROTOCOL to http/protobuf or http/json.";
  throw new GatewayError("invalid_options", problem);
}

/** The SDK hands over an error as JSON text, stack and all. */
function summaryOf(problem: unknown): string {
  if (problem instanceof Error) return problem.message;
  return /"message":"([^"]+)"/.exec(String(problem))?.[1] ?? String(problem);
}
