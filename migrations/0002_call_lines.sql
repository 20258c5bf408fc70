ALTER TABLE "ledger_events" ADD COLUMN "line" uuid;--> statement-breakpoint
UPDATE ledger_events SET line = left(encode(sha256(
	convert_to(workspace_id, 'UTF8') || '\x00' || convert_to(agent, 'UTF8') || '\x00' || convert_to(tool, 'UTF8') || '\x00' ||
	convert_to(model, 'UTF8') || '\x00' || convert_to(key_id, 'UTF8') || '\x00' || convert_to(reason, 'UTF8')
), 'hex'), 32)::uuid WHERE outcome IS NOT NULL;--> statement-breakpoint
INSERT INTO ledger_rollups
SELECT workspace_id, detailed, 691200000, start - start % 691200000, agent, tool, model, key_id, reason,
	sum(saved_input), sum(saved_write), sum(saved_read), sum(miss_input), sum(miss_write), sum(miss_read),
	sum(miss_output), sum(definition_input), sum(definition_write), sum(definition_read), sum(estimates),
	sum(calls), sum(trimmed_calls), sum(missed_calls), sum(tokens_before), sum(tokens_after), sum(whole_tokens),
	sum(charged_tokens), sum(timed_calls), sum(slow_calls), sum(latency_ms), sum(expands), sum(expand_tokens),
	sum(repeats), sum(requests), sum(billed_requests), sum(bill_input), sum(bill_write), sum(bill_read),
	sum(bill_output), sum(cache_breaks)
FROM ledger_rollups WHERE span_ms = 86400000 GROUP BY 1, 2, 4, 5, 6, 7, 8, 9;--> statement-breakpoint
CREATE INDEX "ledger_events_line_at_index" ON "ledger_events" USING btree ("line","at") WHERE "ledger_events"."line" is not null;--> statement-breakpoint
ALTER TABLE "ledger_events" DROP COLUMN "agent";--> statement-breakpoint
ALTER TABLE "ledger_events" DROP COLUMN "tool";--> statement-breakpoint
ALTER TABLE "ledger_events" DROP COLUMN "model";--> statement-breakpoint
ALTER TABLE "ledger_events" DROP COLUMN "key_id";--> statement-breakpoint
ALTER TABLE "ledger_events" DROP COLUMN "reason";