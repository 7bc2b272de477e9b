PRAGMA user_version = 2;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE levels (
  id INTEGER PRIMARY KEY,
  identity TEXT NOT NULL UNIQUE,
  least_help INTEGER);
INSERT INTO levels VALUES(1,replace('crates square\n@ $ .\n     \n','\n',char(10)),1);
CREATE TABLE histories (
  level INTEGER NOT NULL REFERENCES levels,
  reversed INTEGER NOT NULL,
  attempts TEXT NOT NULL,      -- a line each: the moves, then the length of each plan
  attempt INTEGER NOT NULL,
  cursor INTEGER NOT NULL,
  writer INTEGER NOT NULL,     -- these two tell a window that another has written since it read
  revision INTEGER NOT NULL,
  PRIMARY KEY (level, reversed));
INSERT INTO histories VALUES(1,0,replace('rRR	3 	1\ndrrrr	2 3 	14h\n','\n',char(10)),1,2,3796590891815697361,2);
CREATE TABLE solutions (
  level INTEGER NOT NULL REFERENCES levels,
  fewest TEXT NOT NULL,        -- 'moves' or 'pushes'
  moves INTEGER NOT NULL,
  pushes INTEGER NOT NULL,
  text TEXT NOT NULL,
  help INTEGER NOT NULL DEFAULT 5,
  PRIMARY KEY (level, fewest));
INSERT INTO solutions VALUES(1,'moves',3,2,'rRR',1);
INSERT INTO solutions VALUES(1,'pushes',3,2,'rRR',1);
CREATE TABLE snapshots (
  level INTEGER NOT NULL REFERENCES levels,
  name TEXT NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (level, name));
INSERT INTO snapshots VALUES(1,'Halfway','dr');
CREATE TABLE places (
  address TEXT PRIMARY KEY,
  title TEXT NOT NULL,
  level INTEGER NOT NULL,
  reversed INTEGER NOT NULL,
  tiling TEXT NOT NULL,        -- the player's correction, or ''
  visit INTEGER NOT NULL);
INSERT INTO places VALUES('/levels/one.xsb','one',0,0,'',1);
CREATE TABLE drafts (
  id INTEGER PRIMARY KEY,
  text TEXT NOT NULL,
  file TEXT NOT NULL,
  tiling TEXT NOT NULL,
  level INTEGER NOT NULL,
  rows TEXT NOT NULL);
INSERT INTO drafts VALUES(1,'{"version":1,"levels":[{"title":"Unfinished","tessellation":"Sokoban","board":"#@-"}]}','','',0,'');
CREATE TABLE settings (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL);
INSERT INTO settings VALUES('light_theme','1');
INSERT INTO settings VALUES('help','4');
COMMIT;
