-- A fold changes whole pages of sums. With room for new versions on their page, the wide index stays as it is.
ALTER TABLE "ledger_rollups" SET (fillfactor = 80);
