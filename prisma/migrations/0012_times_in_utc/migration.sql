-- On a PostgreSQL whose zone was not UTC, times that the server wrote were stored as if they were local ones.
-- The server names that zone in seatkeeper.zone when it upgrades a database in place. Times that came from a table's
-- journal were stored correctly, and so are not listed. Nor are the charts' statistics, which soon expire.
DO $$
DECLARE
    zone text := nullif(current_setting('seatkeeper.zone', true), '');
    target record;
BEGIN
    IF zone IS NULL OR zone IN ('UTC', 'Etc/UTC', 'GMT', 'Etc/GMT', 'Etc/GMT0') THEN RETURN; END IF;
    ALTER TABLE "AuditEntry" DISABLE TRIGGER "AuditEntry_append_only";
    FOR target IN
        SELECT name, unnest(columns) AS field, condition FROM (VALUES
            ('Account', ARRAY['createdAt', 'lastSeenAt', 'deletedAt'], 'true'),
            ('Login', ARRAY['createdAt'], 'true'),
            ('ChatLine', ARRAY['at'], 'true'),
            ('Report', ARRAY['createdAt', 'decidedAt'], 'true'),
            ('ReportLine', ARRAY['at'], 'true'),
            ('Abandon', ARRAY['seenAt'], 'true'),
            ('Penalty', ARRAY['pardonedAt'], '"pardonedBy" IS NOT NULL'),
            ('RatingChange', ARRAY['at'], 'reason = ''refund'' AND ("tableId", "accountId") IN (
                SELECT "tableId", "accountId" FROM "Abandon" WHERE id IN (SELECT id FROM "Penalty" WHERE "pardonedBy" IS NOT NULL))'),
            ('Appeal', ARRAY['createdAt', 'decidedAt'], 'true'),
            ('Sanction', ARRAY['at', 'endsAt', 'liftedAt', 'seenAt'], 'true'),
            ('Invitation', ARRAY['expiresAt'], 'true'),
            ('LiveSeat', ARRAY['createdAt'], 'true'),
            ('AuditEntry', ARRAY['at'], 'true'),
            ('StaffNote', ARRAY['at'], 'true'),
            ('Staff', ARRAY['createdAt', 'lastLoginAt', 'disabledAt'], 'true'),
            ('StaffLogin', ARRAY['expiresAt'], 'true'),
            ('StaffInvite', ARRAY['expiresAt'], 'true'),
            ('GameTable', ARRAY['createdAt'], 'true'),
            ('Tournament', ARRAY['plannedAt', 'createdAt', 'endedAt'], 'true'),
            ('Entrant', ARRAY['createdAt'], 'true'),
            ('Heat', ARRAY['dueAt'], 'true')
        ) AS listed(name, columns, condition)
    LOOP
        EXECUTE format(
            'UPDATE %1$I SET %2$I = (%2$I AT TIME ZONE $1) AT TIME ZONE ''UTC'' WHERE %2$I IS NOT NULL AND %3$s',
            target.name, target.field, target.condition
        ) USING zone;
    END LOOP;
    ALTER TABLE "AuditEntry" ENABLE TRIGGER "AuditEntry_append_only";
END
$$;
