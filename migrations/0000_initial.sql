CREATE TABLE "accounts" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"account_id" text NOT NULL,
	"provider_id" text NOT NULL,
	"password" text,
	"access_token" text,
	"refresh_token" text,
	"id_token" text,
	"access_token_expires_at" timestamp with time zone,
	"refresh_token_expires_at" timestamp with time zone,
	"scope" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "secrets" (
	"name" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"token" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"ip_address" text,
	"user_agent" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "sessions_token_unique" UNIQUE("token")
);
--> statement-breakpoint
CREATE TABLE "users" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"email" text NOT NULL,
	"email_verified" boolean DEFAULT false NOT NULL,
	"image" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "users_email_unique" UNIQUE("email")
);
--> statement-breakpoint
CREATE TABLE "verifications" (
	"id" text PRIMARY KEY NOT NULL,
	"identifier" text NOT NULL,
	"value" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "gateway_notes" (
	"workspace_id" text NOT NULL,
	"key" "bytea" NOT NULL,
	"slot" text NOT NULL,
	"facts" text,
	"body" "bytea",
	"scope" text,
	"pinned" boolean DEFAULT false NOT NULL,
	"used_at" timestamp with time zone NOT NULL,
	CONSTRAINT "gateway_notes_workspace_id_key_slot_pk" PRIMARY KEY("workspace_id","key","slot")
);
--> statement-breakpoint
CREATE TABLE "api_keys" (
	"id" text PRIMARY KEY NOT NULL,
	"workspace_id" text NOT NULL,
	"name" text NOT NULL,
	"prefix" text NOT NULL,
	"secret_hash" "bytea" NOT NULL,
	"monthly_tokens" bigint,
	"created_by" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"last_used_at" timestamp with time zone,
	"expires_at" timestamp with time zone,
	"revoked_at" timestamp with time zone,
	CONSTRAINT "api_keys_secretHash_unique" UNIQUE("secret_hash")
);
--> statement-breakpoint
CREATE TABLE "layered_conversations" (
	"workspace_id" text NOT NULL,
	"key" "bytea" NOT NULL,
	"scope" text,
	"messages" integer NOT NULL,
	"body" "bytea" NOT NULL,
	"used_at" timestamp with time zone NOT NULL,
	CONSTRAINT "layered_conversations_workspace_id_key_pk" PRIMARY KEY("workspace_id","key")
);
--> statement-breakpoint
CREATE TABLE "expand_queries" (
	"workspace_id" text NOT NULL,
	"ref" text NOT NULL,
	"event_id" text NOT NULL,
	"query" json NOT NULL,
	CONSTRAINT "expand_queries_workspace_id_ref_event_id_pk" PRIMARY KEY("workspace_id","ref","event_id")
);
--> statement-breakpoint
CREATE TABLE "ledger_events" (
	"id" uuid PRIMARY KEY NOT NULL,
	"workspace_id" text NOT NULL,
	"thread" uuid NOT NULL,
	"at" bigint NOT NULL,
	"ref" text,
	"outcome" text,
	"agent" text,
	"tool" text,
	"model" text,
	"key_id" text,
	"reason" text,
	"event" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ledger_inbox" (
	"workspace_id" text NOT NULL,
	"id" bigint GENERATED ALWAYS AS IDENTITY (sequence name "ledger_inbox_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"size" integer NOT NULL,
	"events" json NOT NULL,
	CONSTRAINT "ledger_inbox_workspace_id_id_pk" PRIMARY KEY("workspace_id","id")
);
--> statement-breakpoint
CREATE TABLE "ledger_rollups" (
	"workspace_id" text NOT NULL,
	"detailed" boolean NOT NULL,
	"span_ms" integer NOT NULL,
	"start" bigint NOT NULL,
	"agent" text NOT NULL,
	"tool" text NOT NULL,
	"model" text NOT NULL,
	"key_id" text NOT NULL,
	"reason" text NOT NULL,
	"saved_input" double precision NOT NULL,
	"saved_write" double precision NOT NULL,
	"saved_read" double precision NOT NULL,
	"miss_input" double precision NOT NULL,
	"miss_write" double precision NOT NULL,
	"miss_read" double precision NOT NULL,
	"miss_output" double precision NOT NULL,
	"definition_input" double precision NOT NULL,
	"definition_write" double precision NOT NULL,
	"definition_read" double precision NOT NULL,
	"estimates" double precision NOT NULL,
	"calls" double precision NOT NULL,
	"trimmed_calls" double precision NOT NULL,
	"missed_calls" double precision NOT NULL,
	"tokens_before" double precision NOT NULL,
	"tokens_after" double precision NOT NULL,
	"whole_tokens" double precision NOT NULL,
	"charged_tokens" double precision NOT NULL,
	"timed_calls" double precision NOT NULL,
	"slow_calls" double precision NOT NULL,
	"latency_ms" double precision NOT NULL,
	"expands" double precision NOT NULL,
	"expand_tokens" double precision NOT NULL,
	"repeats" double precision NOT NULL,
	"requests" double precision NOT NULL,
	"billed_requests" double precision NOT NULL,
	"bill_input" double precision NOT NULL,
	"bill_write" double precision NOT NULL,
	"bill_read" double precision NOT NULL,
	"bill_output" double precision NOT NULL,
	"cache_breaks" double precision NOT NULL,
	CONSTRAINT "ledger_rollups_pk" PRIMARY KEY("workspace_id","detailed","span_ms","start","agent","tool","model","key_id","reason")
);
--> statement-breakpoint
CREATE TABLE "quota_usage" (
	"workspace_id" text NOT NULL,
	"month" text NOT NULL,
	"key_id" text NOT NULL,
	"tokens" bigint NOT NULL,
	CONSTRAINT "quota_usage_workspace_id_month_key_id_pk" PRIMARY KEY("workspace_id","month","key_id")
);
--> statement-breakpoint
CREATE TABLE "rate_windows" (
	"name" text PRIMARY KEY NOT NULL,
	"leased" bigint NOT NULL,
	"resets_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "invitations" (
	"id" text PRIMARY KEY NOT NULL,
	"workspace_id" text NOT NULL,
	"secret_hash" "bytea" NOT NULL,
	"role" text NOT NULL,
	"created_by" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "invitations_secretHash_unique" UNIQUE("secret_hash")
);
--> statement-breakpoint
CREATE TABLE "members" (
	"workspace_id" text NOT NULL,
	"user_id" text NOT NULL,
	"role" text NOT NULL,
	"joined_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "members_workspace_id_user_id_pk" PRIMARY KEY("workspace_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "budget_changes" (
	"workspace_id" text NOT NULL,
	"agent" text NOT NULL,
	"tool" text NOT NULL,
	"at" bigint NOT NULL,
	"from" text NOT NULL,
	"to" text NOT NULL,
	"reason" text NOT NULL,
	"trims" integer NOT NULL,
	"misses" integer NOT NULL,
	"saved_tokens" double precision NOT NULL,
	"lost_tokens" double precision NOT NULL
);
--> statement-breakpoint
CREATE TABLE "budget_levels" (
	"workspace_id" text NOT NULL,
	"agent" text NOT NULL,
	"tool" text NOT NULL,
	"level" text NOT NULL,
	"since" bigint NOT NULL,
	"retry_at" bigint,
	"judged_at" bigint NOT NULL,
	"trims" integer NOT NULL,
	"misses" integer NOT NULL,
	"saved_tokens" double precision NOT NULL,
	"lost_tokens" double precision NOT NULL,
	CONSTRAINT "budget_levels_workspace_id_agent_tool_pk" PRIMARY KEY("workspace_id","agent","tool")
);
--> statement-breakpoint
CREATE TABLE "policies" (
	"id" text PRIMARY KEY NOT NULL,
	"workspace_id" text NOT NULL,
	"agent" text NOT NULL,
	"tool" text NOT NULL,
	"budget" integer,
	"never_trim" boolean,
	"shadow" boolean,
	"updated_at" timestamp with time zone NOT NULL,
	CONSTRAINT "policies_workspaceId_agent_tool_unique" UNIQUE("workspace_id","agent","tool")
);
--> statement-breakpoint
CREATE TABLE "custom_prices" (
	"workspace_id" text NOT NULL,
	"model" text NOT NULL,
	"rates" json NOT NULL,
	CONSTRAINT "custom_prices_workspace_id_model_pk" PRIMARY KEY("workspace_id","model")
);
--> statement-breakpoint
CREATE TABLE "loose_objects" (
	"key" text PRIMARY KEY NOT NULL,
	"due_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "originals" (
	"workspace_id" text NOT NULL,
	"ref" text NOT NULL,
	"scope" text,
	"content" "bytea",
	"object_key" text,
	"details" "bytea",
	"erased" boolean DEFAULT false NOT NULL,
	"used_at" timestamp with time zone NOT NULL,
	CONSTRAINT "originals_workspace_id_ref_pk" PRIMARY KEY("workspace_id","ref")
);
--> statement-breakpoint
CREATE TABLE "views" (
	"workspace_id" text NOT NULL,
	"replay_key" "bytea" NOT NULL,
	"repeat_key" "bytea",
	"scope" text,
	"mode" text NOT NULL,
	"reason" text NOT NULL,
	"scorer" text NOT NULL,
	"tokens_before" integer NOT NULL,
	"tokens_after" integer NOT NULL,
	"ref" text,
	"body" "bytea",
	"used_at" timestamp with time zone NOT NULL,
	CONSTRAINT "views_replay_key_workspace_id_pk" PRIMARY KEY("replay_key","workspace_id")
);
--> statement-breakpoint
CREATE TABLE "workspaces" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"monthly_tokens" bigint,
	"requests_per_minute" integer,
	"suspended" boolean DEFAULT false NOT NULL,
	"is_demo" boolean DEFAULT false NOT NULL,
	"retention_days" integer DEFAULT 30 NOT NULL,
	"store_text" boolean DEFAULT true NOT NULL,
	"members_read_text" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "accounts" ADD CONSTRAINT "accounts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gateway_notes" ADD CONSTRAINT "gateway_notes_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "api_keys" ADD CONSTRAINT "api_keys_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "layered_conversations" ADD CONSTRAINT "layered_conversations_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "expand_queries" ADD CONSTRAINT "expand_queries_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_inbox" ADD CONSTRAINT "ledger_inbox_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_rollups" ADD CONSTRAINT "ledger_rollups_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "quota_usage" ADD CONSTRAINT "quota_usage_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "members" ADD CONSTRAINT "members_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "members" ADD CONSTRAINT "members_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "budget_changes" ADD CONSTRAINT "budget_changes_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "budget_levels" ADD CONSTRAINT "budget_levels_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "policies" ADD CONSTRAINT "policies_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "custom_prices" ADD CONSTRAINT "custom_prices_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "originals" ADD CONSTRAINT "originals_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "views" ADD CONSTRAINT "views_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "accounts_user_id_index" ON "accounts" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "sessions_user_id_index" ON "sessions" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "verifications_identifier_index" ON "verifications" USING btree ("identifier");--> statement-breakpoint
CREATE INDEX "gateway_notes_used_at_index" ON "gateway_notes" USING btree ("used_at");--> statement-breakpoint
CREATE INDEX "gateway_notes_workspace_id_used_at_index" ON "gateway_notes" USING btree ("workspace_id","used_at") WHERE "gateway_notes"."body" is not null;--> statement-breakpoint
CREATE INDEX "api_keys_workspace_id_index" ON "api_keys" USING btree ("workspace_id");--> statement-breakpoint
CREATE INDEX "layered_conversations_workspace_id_used_at_index" ON "layered_conversations" USING btree ("workspace_id","used_at");--> statement-breakpoint
CREATE INDEX "layered_conversations_workspace_id_scope_index" ON "layered_conversations" USING btree ("workspace_id","scope") WHERE "layered_conversations"."scope" is not null;--> statement-breakpoint
CREATE INDEX "ledger_events_workspace_id_at_index" ON "ledger_events" USING btree ("workspace_id","at");--> statement-breakpoint
CREATE INDEX "ledger_events_thread_at_index" ON "ledger_events" USING btree ("thread","at");--> statement-breakpoint
CREATE INDEX "ledger_events_ref_index" ON "ledger_events" USING btree ("ref") WHERE "ledger_events"."ref" is not null;--> statement-breakpoint
CREATE INDEX "invitations_workspace_id_index" ON "invitations" USING btree ("workspace_id");--> statement-breakpoint
CREATE INDEX "members_user_id_index" ON "members" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "budget_changes_workspace_id_at_index" ON "budget_changes" USING btree ("workspace_id","at");--> statement-breakpoint
CREATE INDEX "budget_levels_retry_at_index" ON "budget_levels" USING btree ("retry_at");--> statement-breakpoint
CREATE INDEX "originals_workspace_id_used_at_index" ON "originals" USING btree ("workspace_id","used_at") WHERE not erased;--> statement-breakpoint
CREATE INDEX "originals_used_at_index" ON "originals" USING btree ("used_at") WHERE erased;--> statement-breakpoint
CREATE INDEX "originals_workspace_id_scope_index" ON "originals" USING btree ("workspace_id","scope") WHERE "originals"."scope" is not null;--> statement-breakpoint
CREATE INDEX "views_workspace_id_used_at_index" ON "views" USING btree ("workspace_id","used_at");--> statement-breakpoint
CREATE INDEX "views_workspace_id_scope_index" ON "views" USING btree ("workspace_id","scope") WHERE "views"."scope" is not null;--> statement-breakpoint
CREATE INDEX "views_repeat_key_index" ON "views" USING btree ("repeat_key") WHERE "views"."repeat_key" is not null;