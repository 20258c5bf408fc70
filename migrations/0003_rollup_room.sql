-- A fold changes whole pages of sums. With room for a second version of each row, no index entry changes.
ALTER TABLE "ledger_rollups" SET (fillfactor = 45);
