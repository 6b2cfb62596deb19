-- AlterTable
ALTER TABLE "Entrant" ADD COLUMN     "withdrawn" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Tournament" ADD COLUMN     "plannedAt" TIMESTAMPTZ(3);
