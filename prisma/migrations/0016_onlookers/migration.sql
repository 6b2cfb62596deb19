-- AlterTable
ALTER TABLE "ChatLine" ADD COLUMN     "byOnlooker" BOOLEAN NOT NULL DEFAULT false;
