package org.ripplescope.ingest.source;

import java.io.IOException;
import java.io.Reader;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ripplescope.task.Message;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * JSON objects as rows: one to a line, an array of them, or an object around that array. Numbers
 * keep their spelling, so a long id loses no digit.
 */
final class JsonRecords {
  private static final JsonMapper JSON =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxNestingDepth(Limits.NESTING)
                          .maxStringLength(Limits.LINE_CHARS)
                          .build())
                  .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                  .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
                  .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
                  .build())
          .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();
  private static final Pattern WRAPPER =
      Pattern.compile("\\s*\\{\\s*\"(data|items|records|rows|results)\"\\s*:\\s*\\[");
  private static final Pattern ONE_TO_A_LINE =
      Pattern.compile("\\s*\\{[^\\n\\r]*}\\h*(\\R|$)|\\s*\\{[^\\n\\r]*\\R\\{");

  private static final Pattern REMARK = Pattern.compile("\\s*+(```|//|#).*+");
  private static final Pattern REMARKS = Pattern.compile("(" + REMARK + ")++");

  private final Source.Text text;
  private final TableHints hints;
  private final FieldColumns columns;

  private JsonRecords(Source.Text text, TableHints hints) {
    this.text = text;
    this.hints = hints;
    columns = new FieldColumns(text.name());
  }

  static Sheet sheet(Source.Text text, TableHints hints) {
    JsonRecords records = new JsonRecords(text, hints);
    boolean wrapped = WRAPPER.matcher(text.head()).lookingAt();
    boolean lines = !wrapped && ONE_TO_A_LINE.matcher(start(text.head())).lookingAt();
    return records.columns.sheet(
        "json", lines ? records::lines : sink -> records.document(wrapped, sink));
  }

  /** The text after any comments or code fence above it. */
  static String start(String head) {
    Matcher remarks = REMARKS.matcher(head);
    return remarks.lookingAt() ? head.substring(remarks.end()) : head;
  }

  /** A broken line spoils only itself. */
  private void lines(Predicate<Row> sink) {
    text.lines(
        (number, line) ->
            line.isBlank() || REMARK.matcher(line).lookingAt() || sink.test(line(number, line)));
  }

  private Row line(int number, String line) {
    try (JsonParser parser = JSON.createParser(line.replace("\uFEFF", ""))) {
      parser.nextToken();
      Row row = record(parser, number);
      return parser.nextToken() == null
          ? row
          : Row.damaged(number, Message.of("ingest.row.not-record"));
    } catch (JacksonException e) {
      return Row.damaged(number, cause(e));
    }
  }

  private void document(boolean wrapped, Predicate<Row> sink) {
    try (Reader reader = text.open(Integer.MAX_VALUE);
        JsonParser parser = JSON.createParser(reader)) {
      try {
        for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
          int depth = parser.streamReadContext().getNestingDepth();
          boolean frame =
              token.isStructEnd() || (depth == 1 && (wrapped || token == JsonToken.START_ARRAY));
          if (wrapped && depth == 2 && token == JsonToken.START_OBJECT) {
            parser.skipChildren();
          } else if (!frame
              && !(wrapped && depth == 2 && token == JsonToken.START_ARRAY)
              && !sink.test(record(parser, parser.currentTokenLocation().getLineNr()))) {
            return;
          }
        }
      } catch (JacksonException e) {
        throw Source.refusal(text.name(), parser.currentLocation().getLineNr(), cause(e));
      }
    } catch (IOException e) {
      throw Source.unreadable(text.name(), e);
    }
  }

  private Row record(JsonParser parser, int line) {
    if (parser.currentToken() != JsonToken.START_OBJECT) {
      parser.skipChildren();
      return Row.damaged(line, Message.of("ingest.row.not-record"));
    }
    Map<String, String> fields = new LinkedHashMap<>();
    flatten(parser, "", fields);
    return columns.row(line, fields);
  }

  private void flatten(JsonParser parser, String prefix, Map<String, String> fields) {
    while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
      String path = prefix + parser.currentName();
      JsonToken value = parser.nextToken();
      if (value == JsonToken.START_OBJECT && hints.nested().test(path)) {
        flatten(parser, path + ".", fields);
      } else if (value.isStructStart()) {
        String json = parser.readValueAsTree().toString();
        fields.put(path, json.length() == 2 ? "" : json);
      } else {
        fields.put(path, value == JsonToken.VALUE_NULL ? "" : parser.getString());
      }
    }
  }

  private static Message cause(JacksonException e) {
    return e instanceof StreamConstraintsException
        ? Message.of("ingest.limit.nesting", Limits.NESTING)
        : Message.of(
            "ingest.row.bad-syntax",
            "JSON",
            e.getOriginalMessage().replaceFirst("(?s)( \\(|:|\\R).*", ""));
  }
}
