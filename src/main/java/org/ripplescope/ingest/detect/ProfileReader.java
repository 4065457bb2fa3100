package org.ripplescope.ingest.detect;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Keywords;
import org.ripplescope.ingest.detect.SourceProfile.Trait;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.ingest.source.Source;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import tools.jackson.core.JacksonException;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads a file of profiles. A word that means nothing in it is refused, as it is likely a slip. */
final class ProfileReader {
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .build();
  private static final List<String> FIELDS =
      List.of(
          "name",
          "table",
          "file",
          "needs",
          "columns",
          "keep",
          "keep-of-user",
          "settings",
          "traits",
          "rules",
          "extra-cells");
  private static final List<String> ROLES = Arrays.stream(Role.values()).map(Role::header).toList();

  private final String file;
  private final List<String> paths = new ArrayList<>();

  private ProfileReader(String file) {
    this.file = file;
  }

  static List<SourceProfile> read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return read(file.toString(), in);
    } catch (IOException e) {
      throw Source.refusal(
          file.toString(),
          Message.of(Files.exists(file) ? "ingest.profile.unreadable" : "ingest.file.absent"));
    }
  }

  /** One profile, or a list of them. */
  static List<SourceProfile> read(String file, InputStream in) {
    try {
      JsonNode root = JSON.readTree(in);
      return (root.isArray() ? root.valueStream() : Stream.of(root))
          .map(node -> new ProfileReader(file).profile(node))
          .toList();
    } catch (JacksonException e) {
      int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNr());
      throw Source.refusal(file, line, Message.of("ingest.profile.unreadable"));
    }
  }

  private SourceProfile profile(JsonNode node) {
    if (!node.path("name").isString()
        || !node.has("table")
        || !(node.has("needs") || node.has("file"))) {
      throw Source.refusal(file, Message.of("ingest.profile.incomplete"));
    }
    only(node, FIELDS);
    Map<Role, List<String>> columns = new EnumMap<>(Role.class);
    fields(node.path("columns"))
        .forEach((role, headers) -> columns.put(role(role), headers(headers)));
    Map<Setting, String> settings = new EnumMap<>(Setting.class);
    fields(node.path("settings"))
        .forEach((name, value) -> settings.put(setting(name, value.asString()), value.asString()));
    return new SourceProfile(
        node.get("name").asString(),
        constant(TableKind.class, node.get("table").asString()),
        pattern(node.path("file").asString(".*")),
        items(node.path("needs")).stream().map(this::keys).toList(),
        columns,
        names(node.path("keep")),
        names(node.path("keep-of-user")),
        settings,
        items(node.path("traits")).stream()
            .map(trait -> constant(Trait.class, trait.asString()))
            .collect(Collectors.toSet()),
        items(node.path("rules")).stream().map(this::rule).toList(),
        node.optional("extra-cells")
            .map(cells -> new ExtraCells(conditions(cells), keys(cells.path("after")))),
        List.copyOf(paths));
  }

  private Rule rule(JsonNode node) {
    only(node, List.of("when", "set", "in", "find", "with", "skip"));
    Map<Role, String> set = new EnumMap<>(Role.class);
    fields(node.path("set")).forEach((role, value) -> set.put(role(role), value.asString()));
    List<Role> in = items(node.path("in")).stream().map(role -> role(role.asString())).toList();
    return new Rule(
        conditions(node),
        set,
        node.optional("find")
            .map(
                find ->
                    new Rule.Replacement(
                        in, pattern(find.asString()), node.path("with").asString(""))),
        node.optional("skip").map(JsonNode::asString));
  }

  private List<Rule.Condition> conditions(JsonNode node) {
    List<Rule.Condition> conditions = new ArrayList<>();
    fields(node.path("when"))
        .forEach(
            (name, pattern) -> {
              paths.add(name);
              Optional<Role> role =
                  name.startsWith("@") ? Optional.of(role(name.substring(1))) : Optional.empty();
              conditions.add(
                  new Rule.Condition(role, Keywords.key(name), pattern(pattern.asString())));
            });
    return conditions;
  }

  private Map<String, String> names(JsonNode node) {
    Map<String, String> names = new LinkedHashMap<>();
    fields(node).forEach((name, headers) -> keys(headers).forEach(key -> names.put(key, name)));
    return names;
  }

  private List<String> keys(JsonNode node) {
    return headers(node).stream().map(Keywords::key).toList();
  }

  private List<String> headers(JsonNode node) {
    List<String> headers = items(node).stream().map(JsonNode::asString).toList();
    paths.addAll(headers);
    return headers;
  }

  /** One value stands for a list of it. */
  private static List<JsonNode> items(JsonNode node) {
    return node.isArray() || node.isMissingNode() ? node.valueStream().toList() : List.of(node);
  }

  private Map<String, JsonNode> fields(JsonNode node) {
    if (!node.isObject() && !node.isMissingNode()) {
      throw Source.refusal(
          file, Message.of("ingest.profile.no-object", BadRow.excerpt(node.toString())));
    }
    Map<String, JsonNode> fields = new LinkedHashMap<>();
    node.forEachEntry(fields::put);
    return fields;
  }

  private void only(JsonNode node, List<String> allowed) {
    for (String name : fields(node).keySet()) {
      if (!allowed.contains(name)) {
        throw unknown(name, allowed);
      }
    }
  }

  private Setting setting(String name, String value) {
    Setting setting = constant(Setting.class, name);
    try {
      setting.check(value);
    } catch (InputException e) {
      throw Source.refusal(file, e.message());
    }
    return setting;
  }

  private Role role(String name) {
    return Role.find(name).orElseThrow(() -> unknown(name, ROLES));
  }

  private <E extends Enum<E>> E constant(Class<E> type, String name) {
    return Names.find(type, name).orElseThrow(() -> unknown(name, Names.all(type)));
  }

  private Pattern pattern(String text) {
    try {
      return Pattern.compile(text, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    } catch (PatternSyntaxException e) {
      throw Source.refusal(file, Message.of("ingest.profile.pattern", text));
    }
  }

  private InputException unknown(String word, List<String> allowed) {
    return Source.refusal(
        file, Message.of("ingest.row.bad-word", BadRow.excerpt(word), String.join(", ", allowed)));
  }
}
