package dev.ransu.cli.noise.points;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What separates fields, in order of precedence: a comma among semicolons or tabs is part of a number or a label. */
enum Delimiter {
    SEMICOLON(';'),
    TAB('\t'),
    COMMA(','),
    /** Any run of spaces and tabs. */
    SPACE(' ');

    private static final int MAX_FIELDS = 20_000;

    private static final CsvFactory CSV =
            CsvFactory.builder().enable(CsvParser.Feature.TRIM_SPACES).build();

    private final char symbol;

    @SuppressWarnings("ImmutableEnumChecker") // It is immutable, though not marked so.
    private final CsvSchema schema;

    Delimiter(char symbol) {
        this.symbol = symbol;
        this.schema = CsvSchema.emptySchema().withColumnSeparator(symbol);
    }

    /** The first delimiter that the row holds. One with a single field gets a comma. */
    static Delimiter of(TextRow row) {
        String text = row.outsideQuotes().strip().replace(",\t", ",");
        for (Delimiter delimiter : values()) {
            if (text.indexOf(delimiter.symbol) >= 0) {
                return delimiter;
            }
        }
        return COMMA;
    }

    boolean isIn(TextRow row) {
        return row.outsideQuotes().indexOf(symbol) >= 0;
    }

    /** The row's fields, without their quotes and the spaces around them. */
    List<String> split(TextRow row) {
        var fields = new ArrayList<String>();
        try (CsvParser parser = CSV.createParser(this == SPACE ? row.text().replace('\t', ' ') : row.text())) {
            parser.setSchema(schema);
            parser.nextToken();
            while (parser.nextToken() == JsonToken.VALUE_STRING) {
                // Spreadsheets pad numbers with no-break spaces.
                String field = parser.getText()
                        .replace('\u00A0', ' ')
                        .replace('\u202F', ' ')
                        .strip();
                if (this != SPACE || !field.isEmpty()) {
                    fields.add(field);
                }
                if (fields.size() > MAX_FIELDS) {
                    throw row.bad("the line has more than the limit of " + MAX_FIELDS + " fields");
                }
            }
            if (parser.nextToken() != null) {
                throw strayQuote(row);
            }
        } catch (IOException e) {
            throw strayQuote(row);
        }
        return fields;
    }

    private static BadLine strayQuote(TextRow row) {
        return row.bad("a quote does not enclose a whole field in " + BadLine.quote(row.text()));
    }
}
