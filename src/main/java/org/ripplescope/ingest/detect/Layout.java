package org.ripplescope.ingest.detect;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Cause;
import org.ripplescope.ingest.cell.Dates;
import org.ripplescope.ingest.cell.Keywords;
import org.ripplescope.ingest.detect.SourceProfile.Trait;
import org.ripplescope.ingest.schema.Question;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.ingest.schema.Setting.Direction;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.ingest.source.Sheet;
import org.ripplescope.ingest.source.Sheet.Form;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/**
 * How one table is read.
 *
 * @param options those in force for this table
 * @param mapping the name of the saved mapping that gave some of the options
 * @param keys the normalised headers
 * @param columns by role, in order of preference
 * @param isOwnExport whether the header is that of our own exports
 * @param edges whether the rows are pairs whose direction the user may change
 * @param constants the last columns, which hold the name of the file or its folder, by header
 * @param obstacle the question or the refusal that stands in the way
 */
public record Layout(
    Sheet sheet,
    ImportOptions options,
    TableKind kind,
    Optional<SourceProfile> profile,
    Optional<String> mapping,
    List<String> keys,
    Map<Role, List<Integer>> columns,
    boolean isOwnExport,
    boolean edges,
    Optional<InputException> obstacle,
    SequencedMap<String, String> constants) {
  private static final ZoneId CHINA = ZoneOffset.ofHours(8);
  private static final Pattern ZONE_IN_HEADER =
      Pattern.compile("(?i)[(（]((UTC|GMT)([+-]0?\\d|[+-]1[0-4])?(:[0-5]\\d)?)[)）]");
  private static final Pattern HAN = Pattern.compile("\\p{IsHan}");
  private static final Pattern UNDIRECTED = Pattern.compile("(?i)(%\\s*sym|#\\s*undirected)");

  public boolean has(Role role) {
    return columns.containsKey(role);
  }

  public boolean has(Trait trait) {
    return profile.isPresent() && profile.get().has(trait);
  }

  public List<Integer> columns(Role role) {
    return columns.getOrDefault(role, List.of());
  }

  /** The header of the role's column, for a message. */
  public String header(Role role) {
    return has(role) ? sheet.columnName(columns(role).getFirst()) : role.header();
  }

  public Role role(int column) {
    for (Map.Entry<Role, List<Integer>> role : columns.entrySet()) {
      if (role.getValue().contains(column)) {
        return role.getKey();
      }
    }
    return keepsAll() || keptAs(column).isPresent() ? Role.FURTHER : Role.IGNORE;
  }

  /** The name that the profile gives a further column, where it keeps only some. */
  public Optional<String> keptAs(int column) {
    return profile.isEmpty() || keepsAll()
        ? Optional.empty()
        : Optional.ofNullable(profile.get().keep().get(keys.get(column)));
  }

  /** The name of the users' column that this one fills. */
  public Optional<String> keptOfUser(int column) {
    return profile.isEmpty() || columns(Role.IGNORE).contains(column)
        ? Optional.empty()
        : Optional.ofNullable(profile.get().keepOfUser().get(keys.get(column)));
  }

  /** What the file's place says about the posts of its rows, by column. */
  public Map<String, String> postColumns() {
    Map<String, String> values = new LinkedHashMap<>();
    profile.ifPresent(each -> values.putAll(each.postColumnsInName(sheet.name())));
    for (int c = ownWidth(); c < sheet.width(); c++) {
      if (role(c) == Role.FURTHER) {
        values.put(sheet.columnName(c), constants.getOrDefault(sheet.columnName(c), ""));
      }
    }
    return values;
  }

  /** How many columns are the file's own. */
  public int ownWidth() {
    return sheet.width() - constants.size();
  }

  /** With a last column of one value. It takes the role that it is called like, if that is free. */
  Layout withConstant(String header, String value) {
    Role role =
        Role.find(header)
            .filter(kind.roles()::contains)
            .filter(each -> !has(each))
            .orElse(Role.FURTHER);
    Map<Role, List<Integer>> more = new EnumMap<>(Role.class);
    more.putAll(columns);
    more.put(role, Stream.concat(columns(role).stream(), Stream.of(sheet.width())).toList());
    SequencedMap<String, String> added = new LinkedHashMap<>(constants);
    added.put(header, value);
    boolean ragged = !isText() || has(Trait.SHORT_ROWS) || has(Trait.LONG_ROWS);
    return new Layout(
        sheet.withColumn(header, _ -> value, ragged),
        options,
        kind,
        profile,
        mapping,
        Stream.concat(keys.stream(), Stream.of(Keywords.key(header))).toList(),
        more,
        isOwnExport,
        edges,
        obstacle,
        added);
  }

  /** Whether the table is separated text, in which a row of another length is broken. */
  public boolean isText() {
    return sheet.form() == Form.TEXT || sheet.form() == Form.SEMICOLONS;
  }

  /** An API's records have hundreds of fields, of which a profile picks the useful ones. */
  private boolean keepsAll() {
    boolean picks =
        sheet.form() == Form.RECORDS && profile.isPresent() && !profile.get().keep().isEmpty();
    return !picks && !has(Trait.ONLY_ROLES);
  }

  /** Whether a doubt about the reading stops the import. */
  public boolean asksWhenInDoubt() {
    return !isOwnExport && !options.is(Setting.DOUBTS, "ignore");
  }

  /** Whether a crawler or a site wrote the file. */
  public boolean isExport() {
    return profile.isPresent() && !has(Trait.HEADERLESS);
  }

  /** Whether the file is from Weibo or has Chinese headers. */
  public boolean isChinese() {
    return has(Trait.CHINA_TIME)
        || columns.keySet().stream()
            .filter(role -> role != Role.FURTHER && role != Role.IGNORE)
            .anyMatch(role -> HAN.matcher(header(role)).find());
  }

  /** For times that name no zone. */
  public ZoneId zone() {
    return statedZone().orElse(ZoneOffset.UTC);
  }

  /** Where the data is from: as stated, else the one offset that all its times name. */
  public Optional<ZoneId> homeZone() {
    return statedZone()
        .or(
            () -> {
              List<Optional<ZoneId>> named =
                  columns(Role.TIME).stream()
                      .flatMap(column -> sheet.values(column).stream().limit(100))
                      .map(Dates::zoneIn)
                      .distinct()
                      .toList();
              // An API that answers in UTC says nothing about its users.
              return named.size() == 1
                  ? named.getFirst().filter(zone -> !zone.equals(ZoneOffset.UTC))
                  : Optional.empty();
            });
  }

  private Optional<ZoneId> statedZone() {
    Matcher named = ZONE_IN_HEADER.matcher(header(Role.TIME));
    return options
        .get(Setting.ZONE)
        .or(() -> named.find() ? Optional.of(named.group(1)) : Optional.empty())
        .map(Dates::zone)
        .or(() -> Optional.of(CHINA).filter(_ -> isChinese()));
  }

  public Direction direction() {
    Direction written =
        UNDIRECTED.matcher(sheet.comments()).lookingAt() ? Direction.UNDIRECTED : Direction.FORWARD;
    return edges
        ? options.get(Setting.DIRECTION, Direction.class).orElse(written)
        : Direction.FORWARD;
  }

  public Message format() {
    if (mapping.isPresent()) {
      return Message.of("ingest.format.saved", mapping.get());
    }
    return profile.map(SourceProfile::label).orElse(Message.of("ingest.format." + sheet.format()));
  }

  /** Skips a row whose cell of this role is empty. */
  public BadRow lacking(Cause cause, Role role) {
    return BadRow.of(cause, "ingest.row.empty", header(role));
  }

  public Question ask(Setting setting, Message text, List<String> choices) {
    return new Question(sheet.name(), setting, text, choices);
  }
}
