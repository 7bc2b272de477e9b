PRAGMA user_version = 3;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE drafts (
  id INTEGER PRIMARY KEY,      -- when it was begun
  text TEXT NOT NULL,          -- the level, as a file of its puzzle
  file TEXT NOT NULL,          -- the rest is where it came from, if anywhere
  tiling TEXT NOT NULL,
  level INTEGER NOT NULL,
  rows TEXT NOT NULL);
CREATE TABLE histories (
  level INTEGER NOT NULL REFERENCES levels,
  reversed INTEGER NOT NULL,
  attempts TEXT NOT NULL,      -- a line each: the moves, then the length of each plan
  attempt INTEGER NOT NULL,
  cursor INTEGER NOT NULL,
  writer INTEGER NOT NULL,     -- these two tell a window that another has written since it read
  revision INTEGER NOT NULL, known_moves TEXT NOT NULL DEFAULT '',
  PRIMARY KEY (level, reversed));
INSERT INTO "histories" VALUES(1,0,replace('durRR	1 4 	12\ndr	2 	1\n','\n',char(10)),1,2,2632966973324221375,6,replace('2 0 3 0 0 1 2\n2 0 4 0 0 1 4\n','\n',char(10)));
INSERT INTO "histories" VALUES(2,0,replace('1 1 Red Penguin               R	1 	0\n','\n',char(10)),0,1,3140178454001721546,12,replace('0 0 0 0 11149315634188945570 1 1\n0 0 0 1 11149313435165689148 1 1\n0 1 0 1 4736808363393888482 1 2\n0 1 2 1 1692137702853500982 1 3\n','\n',char(10)));
CREATE TABLE levels (
  id INTEGER PRIMARY KEY,
  identity TEXT NOT NULL UNIQUE, least_help INTEGER, early_star INTEGER NOT NULL DEFAULT 0);
INSERT INTO "levels" VALUES(1,replace('crates square\n@ $ .\n     \n','\n',char(10)),2,0);
INSERT INTO "levels" VALUES(2,replace('ice\n..x\n...\n\n|..|\n|:.|\n\n---\n...\n---\n\n1 1 red penguin\n2 3 red nest\n','\n',char(10)),0,0);
CREATE TABLE places (
  address TEXT PRIMARY KEY,
  title TEXT NOT NULL,
  level INTEGER NOT NULL,
  reversed INTEGER NOT NULL,
  tiling TEXT NOT NULL,        -- the player's correction, or ''
  visit INTEGER NOT NULL);
INSERT INTO "places" VALUES('/levels/one.xsb','one',0,0,'',1);
INSERT INTO "places" VALUES('/levels/levels-1.ice.txt','Sample',0,0,'',3);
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
