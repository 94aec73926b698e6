-- From here on a store holds characters, changes to counters, decks, random tables, panels and rolled messages, all as
-- documents. A version from before this migration would leave them out when it exports or forgets a person, and the
-- migration's number makes it refuse the store.

-- Exporting and forgetting ask for a person's documents once for each kind. With the name in the index, that no longer
-- reads this table's rows.
CREATE INDEX document_names_by_person ON document_people (person, name);
DROP INDEX documents_by_person;
