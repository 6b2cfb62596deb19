-- A synthetic history: 20,000 players, $matches matches with four absences each, and the other records in proportion.
-- Row n belongs to player n % 20000, except that player 0 has a hundredth of the absences as well.
DO $$
BEGIN
  CREATE FUNCTION pg_temp.id(kind text, n int) RETURNS text LANGUAGE sql
    RETURN overlay(overlay(md5(kind || n) PLACING '4' FROM 13) PLACING '8' FROM 17)::uuid::text;
  CREATE TEMP TABLE numbers AS
    SELECT n, pg_temp.id('player', n % 20000) AS player, pg_temp.id('table', n / 4) AS "table",
      now() - n * interval '13 seconds' AS at, (ARRAY['casual', 'ranked'])[n / 4 % 2 + 1]::"Mode" AS mode
    FROM generate_series(0, 4 * $matches - 1) n;

  INSERT INTO "Account" (id, name, "nameKey", "createdAt", "lastSeenAt")
    SELECT player, 'Player ' || n, CASE WHEN n % 2 = 0 THEN 'player ' || n END, at, at
    FROM numbers WHERE n < 20000;
  INSERT INTO "Rating" SELECT player, 'hearts', 1200 + n % 600, 0 FROM numbers WHERE n < 20000;
  INSERT INTO "GameTable" (id, game, "gameVersion", mode, status, "ownerNode", "createdAt", "startedAt", "endedAt", "needsPacking")
    SELECT "table", 'hearts', 1, mode, (CASE WHEN n % 80 = 0 THEN 'void' ELSE 'finished' END)::"TableStatus", 'main', at, at, at, false
    FROM numbers WHERE n % 4 = 0;
  INSERT INTO "Participant" ("tableId", "accountId", seat, status, place, score, "createdAt")
    SELECT "table", player, n % 4, 'stayed', n % 4 + 1, n % 100, at FROM numbers;
  INSERT INTO "RatingChange" ("accountId", "tableId", game, reason, delta, rating, at)
    SELECT player, "table", 'hearts', 'match', 8, 1500, at FROM numbers WHERE mode = 'ranked';
  INSERT INTO "Absence" ("tableId", seat, "beganSeq", "accountId", mode, since, until, reason, ending, "standInMoves")
    SELECT "table", n % 4, 10, CASE WHEN n % 100 = 0 THEN pg_temp.id('player', 0) ELSE player END, mode, at, at,
      'heartbeat_timeout', 'returned', ARRAY['QS']
    FROM numbers;

  INSERT INTO "Abandon" (id, "tableId", "accountId", seat, mode, cause, kind, "originalKind", at, timeline)
    SELECT pg_temp.id('abandon', n), "table", player, 0, mode,
      (ARRAY['disconnection', 'total', 'left'])[n % 3 + 1]::"AbandonCause", 'counted', 'counted', at, timeline
    FROM numbers, (
      SELECT jsonb_build_object(
        'game', 'hearts', 'lowestWins', true, 'from', 0, 'until', 600000, 'limits', '{"decision": 20000, "disconnection": 60000, "total": 180000}'::jsonb,
        'seats', jsonb_agg(seat) FILTER (WHERE mark <= 4),
        'marks', jsonb_agg(jsonb_build_object('type', 'stood_in', 'at', mark * 1000, 'seat', 0, 'move', 'QS'))
      ) AS timeline
      FROM generate_series(1, 40) mark, (
        SELECT jsonb_build_object('account', pg_temp.id('player', 0), 'score', 0, 'timeAway', 0, 'spans',
          jsonb_agg(jsonb_build_object('state', 'connected', 'from', span, 'until', span + 1))) AS seat
        FROM generate_series(1, 6) span
      ) seats
    ) timelines
    WHERE n % 7 = 0;
  INSERT INTO "Penalty" (id, "accountId", at, level, multiplier, because, "baseDeduction", deducted, "banEndsAt",
      disqualified, "countsUntil")
    SELECT id, "accountId", at, 0, 1, '{}', 50, 50, at + interval '5 minutes', false, at + interval '7 days'
    FROM "Abandon";
  INSERT INTO "Appeal" (id, "accountId", text, "createdAt", outcome)
    SELECT pg_temp.id('abandon', n), player, 'It was my Wi-Fi', at,
      CASE WHEN n > 10000 THEN 'upheld'::"AppealOutcome" END
    FROM numbers WHERE n % 35 = 0;
  INSERT INTO "Sanction" (id, "accountId", kind, reason, "imposedBy", at, "endsAt")
    SELECT pg_temp.id('sanction', n), player, 'mute', 'Abuse', 'Staff', at, at + interval '1 day'
    FROM numbers WHERE n % 41 = 0;
  INSERT INTO "AuditEntry" (at, "staffId", "staffName", action, "accountId", reason, detail)
    SELECT at, pg_temp.id('staff', n % 5), 'Staff ' || n % 5, 'warn', player, 'Stalling', '{}'
    FROM numbers WHERE n % 7 = 0;
  INSERT INTO "Statistic" (at, node, online, attempts)
    SELECT date_trunc('minute', now()) - n * interval '1 minute', 'main', n % 500, n % 20
    FROM generate_series(0, 43199) n ON CONFLICT DO NOTHING;
END
$$
