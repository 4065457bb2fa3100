package org.ripplescope.ingest;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.ripplescope.ingest.schema.Proposal;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.task.Names;

/**
 * What the user has said about the files; everything else is recognised.
 *
 * @param columns roles by header, or by number from 1 in a table without one
 * @param tables options for single tables, by the name that their preview has
 * @param profiles files of profiles that must fit, and folders of those that may
 */
public record ImportOptions(
    Map<Setting, String> settings,
    Map<String, Role> columns,
    Map<String, ImportOptions> tables,
    List<Path> profiles) {
  public static final ImportOptions DEFAULTS =
      new ImportOptions(Map.of(), Map.of(), Map.of(), List.of());

  /** An empty value takes the setting back. */
  public ImportOptions with(Setting setting, String value) {
    Map<Setting, String> changed = new LinkedHashMap<>(settings);
    changed.remove(setting);
    if (!value.isEmpty()) {
      setting.check(value);
      changed.put(setting, value);
    }
    return new ImportOptions(Map.copyOf(changed), columns, tables, profiles);
  }

  public ImportOptions as(TableKind kind) {
    return with(Setting.AS, Names.of(kind));
  }

  /** Gives a column its role. A column that had that role before loses it. */
  public ImportOptions withColumn(Role role, String header) {
    return new ImportOptions(
        settings, joined(columnsWithout(role), Map.of(header, role)), tables, profiles);
  }

  /** Takes the answer to a question. */
  public ImportOptions with(Proposal proposal) {
    ImportOptions changed = this;
    for (Map.Entry<Setting, String> setting : proposal.settings().entrySet()) {
      changed = changed.with(setting.getKey(), setting.getValue());
    }
    for (Map.Entry<String, Role> column : proposal.columns().entrySet()) {
      changed = changed.withColumn(column.getValue(), column.getKey());
    }
    return changed;
  }

  /** Adds a file of profiles or a folder of such files, to be tried before those added earlier. */
  public ImportOptions withProfiles(Path fileOrFolder) {
    return new ImportOptions(
        settings,
        columns,
        tables,
        Stream.concat(Stream.of(fileOrFolder), profiles.stream()).distinct().toList());
  }

  /** Changes the options of one table. */
  public ImportOptions withTable(String name, UnaryOperator<ImportOptions> change) {
    return new ImportOptions(
        settings, columns, joined(tables, Map.of(name, change.apply(own(name)))), profiles);
  }

  /** The options in force for a table: its own over those for all. */
  public ImportOptions forTable(String name) {
    return new ImportOptions(
        joined(settings, own(name).settings),
        joined(columns, own(name).columns),
        Map.of(),
        profiles);
  }

  public Optional<String> get(Setting setting) {
    return Optional.ofNullable(settings.get(setting));
  }

  public <E extends Enum<E>> Optional<E> get(Setting setting, Class<E> type) {
    return get(setting).flatMap(value -> Names.find(type, value));
  }

  public boolean is(Setting setting, String value) {
    return value.equalsIgnoreCase(settings.get(setting));
  }

  /** Without what can only be true of one file. */
  public ImportOptions shareable() {
    return with(Setting.POST, "").with(Setting.AUTHOR, "");
  }

  public ImportOptions own(String table) {
    return tables.getOrDefault(table, DEFAULTS);
  }

  private Map<String, Role> columnsWithout(Role role) {
    Map<String, Role> others = new LinkedHashMap<>(columns);
    others.values().removeIf(taken -> taken == role && role != Role.FURTHER && role != Role.IGNORE);
    return others;
  }

  private static <K, V> Map<K, V> joined(Map<K, V> under, Map<K, V> over) {
    Map<K, V> both = new LinkedHashMap<>(under);
    both.putAll(over);
    return Collections.unmodifiableMap(both);
  }
}
