-- AlterTable
ALTER TABLE "Abandon" ADD COLUMN     "limit" DOUBLE PRECISION;
