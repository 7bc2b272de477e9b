PRAGMA user_version = 4;
BEGIN TRANSACTION;
CREATE TABLE drafts (
  id INTEGER PRIMARY KEY,      -- when it was begun
  text TEXT NOT NULL,          -- the level, as a file of its puzzle
  file TEXT NOT NULL,          -- the rest is where it came from, if anywhere
  tiling TEXT NOT NULL,
  level INTEGER NOT NULL,
  rows TEXT NOT NULL, encoding TEXT NOT NULL DEFAULT '');
INSERT INTO "drafts" VALUES(1798000000000000,'{"version":1,"levels":[{"title":"Черновик","tessellation":"Sokoban","board":"#@$.#"}]}','/levels/one.xsb','',0,'','CP1251');
CREATE TABLE histories (
  level INTEGER NOT NULL REFERENCES levels,
  reversed INTEGER NOT NULL,
  attempts TEXT NOT NULL,      -- a line each: the moves, then the length of each plan
  attempt INTEGER NOT NULL,
  cursor INTEGER NOT NULL,
  writer INTEGER NOT NULL,     -- these two tell a window that another has written since it read
  revision INTEGER NOT NULL, known_moves TEXT NOT NULL DEFAULT '',
  PRIMARY KEY (level, reversed));
INSERT INTO "histories" VALUES(1,0,'durRR	1 4 	12
dr	2 	1
',1,2,2632966973324221375,6,'2 0 3 0 0 1 2
2 0 4 0 0 1 4
');
INSERT INTO "histories" VALUES(2,0,'1 1 Red Penguin               R	1 	0
',0,1,3140178454001721546,12,'0 0 0 0 11149315634188945570 1 1
0 0 0 1 11149313435165689148 1 1
0 1 0 1 4736808363393888482 1 2
0 1 2 1 1692137702853500982 1 3
');
CREATE TABLE levels (
  id INTEGER PRIMARY KEY,
  identity TEXT NOT NULL UNIQUE, least_help INTEGER, early_star INTEGER NOT NULL DEFAULT 0);
INSERT INTO "levels" VALUES(1,'crates square
@ $ .
     
',2,0);
INSERT INTO "levels" VALUES(2,'ice
..x
...

|..|
|:.|

---
...
---

1 1 red penguin
2 3 red nest
',0,0);
CREATE TABLE places (
  address TEXT PRIMARY KEY,
  title TEXT NOT NULL,
  level INTEGER NOT NULL,
  reversed INTEGER NOT NULL,
  tiling TEXT NOT NULL,        -- the player's correction, or ''
  visit INTEGER NOT NULL, encoding TEXT NOT NULL DEFAULT '');
INSERT INTO "places" VALUES('/levels/one.xsb','one',0,0,'',1,'CP1251');
INSERT INTO "places" VALUES('/levels/levels-1.ice.txt','Sample',0,0,'',3,'');
CREATE TABLE settings (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL);
INSERT INTO "settings" VALUES('help crates','2');
CREATE TABLE snapshots (
  level INTEGER NOT NULL REFERENCES levels,
  name TEXT NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (level, name));
CREATE TABLE solutions (
  level INTEGER NOT NULL REFERENCES levels,
  fewest TEXT NOT NULL,        -- 'moves' or 'pushes'
  moves INTEGER NOT NULL,
  pushes INTEGER NOT NULL,
  text TEXT NOT NULL, help INTEGER NOT NULL DEFAULT 5,
  PRIMARY KEY (level, fewest));
INSERT INTO "solutions" VALUES(1,'moves',5,2,'durRR',2);
INSERT INTO "solutions" VALUES(1,'pushes',5,2,'durRR',2);
INSERT INTO "solutions" VALUES(2,'moves',3,0,'1 1 Red Penguin               DRR',0);
INSERT INTO "solutions" VALUES(2,'pushes',3,0,'1 1 Red Penguin               DRR',0);
COMMIT;
