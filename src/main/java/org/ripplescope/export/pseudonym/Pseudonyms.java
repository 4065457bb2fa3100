package org.ripplescope.export.pseudonym;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/**
 * Calls every user by a pseudonym. It decides, for each column and message, how users stand in it.
 */
final class Pseudonyms implements Pseudonymiser {
  /** The areas of messages and columns where 12 is a quantity or a post, but never a user. */
  private static final Set<String> IMPERSONAL =
      Set.of(
          "report",
          "render",
          "experiment",
          "evaluation",
          "imports",
          "workbench",
          "text",
          "diffusion",
          "forecast",
          "panels");

  private static final Set<String> IMPERSONAL_COLUMNS = Set.of("text", "time", "topic", "method");

  private static final Set<String> WORD_COLUMNS = Set.of("word", "words", "why", "source");

  private final NameIndex roster;
  private final Mentions mentions;
  private final Contacts contacts;
  private final FurtherColumnFilter further;
  private final Set<String> withheld = Collections.synchronizedSet(new LinkedHashSet<>());
  private final Progress progress;
  private final List<Dataset> datasets;
  private @Nullable Pseudonyms forWords;
  private @Nullable List<IdIndex> posts;

  Pseudonyms(NameIndex roster, List<Dataset> datasets, Set<String> fragments, Progress progress) {
    this.roster = roster;
    this.datasets = datasets;
    this.mentions = new Mentions(roster, fragments);
    this.contacts = new Contacts(this::isPost);
    this.further = new FurtherColumnFilter(datasets);
    this.progress = progress;
  }

  /**
   * For items that list single words of the texts. It reads every text, so it is made on demand.
   */
  private synchronized Pseudonyms forWords() {
    if (forWords == null) {
      forWords =
          new Pseudonyms(
              roster, datasets, NameFragments.of(datasets, this::prose, progress), progress);
    }
    return forWords;
  }

  private synchronized boolean isPost(String id) {
    if (posts == null) {
      posts = datasets.stream().map(data -> new IdIndex(data.posts().id())).toList();
    }
    return posts.stream().anyMatch(index -> index.find(id) != Ints.MISSING);
  }

  @Override
  public boolean hidesUsers() {
    return true;
  }

  @Override
  public Optional<Message> withheld() {
    return withheld(List.copyOf(withheld));
  }

  private static Optional<Message> withheld(List<String> columns) {
    return columns.isEmpty()
        ? Optional.empty()
        : Optional.of(Message.of("export.pseudonyms.withheld", String.join(", ", columns)));
  }

  /** Text that may quote what users wrote. */
  String prose(String text) {
    return contacts.withheld(mentions.inText(text));
  }

  private String label(String label) {
    return contacts.withheld(mentions.inLabel(label));
  }

  @Override
  public String text(String text) {
    return mentions.inText(text);
  }

  @Override
  public String setting(String option, String value) {
    return USER_LISTS.contains(option) ? mentions.inList(value) : text(value);
  }

  @Override
  public Message message(Message message) {
    boolean literal = message.key().equals(Message.NONE.key());
    // A row that an import skipped is quoted, and its users are in no dataset.
    UnaryOperator<String> renamed =
        message.key().startsWith("ingest.row.")
            ? _ -> "…"
            : literal || isPersonal(message) ? this::label : this::prose;
    return new Message(
        message.key(),
        message.args().stream()
            .map(
                arg ->
                    switch (arg) {
                      case Message nested -> message(nested);
                      case String text -> renamed.apply(text);
                      default -> arg;
                    })
            .toList());
  }

  @Override
  public Figure figure(Figure figure) {
    return new PlotNames(listsWords(figure) ? forWords() : this, roster).of(figure);
  }

  @Override
  public Table table(Table table) {
    boolean words =
        table.columns().stream()
            .anyMatch(
                column ->
                    column instanceof Column.Text text
                        && text.role() == Column.Role.PLAIN
                        && !isFurther(column)
                        && WORD_COLUMNS.contains(column.name()));
    return (words ? forWords() : this).renamed(table);
  }

  private static boolean listsWords(Figure figure) {
    return figure.title().key().startsWith("text.topics")
        || (figure.plot() instanceof Panels panels
            && panels.figures().stream().anyMatch(Pseudonyms::listsWords));
  }

  private Table renamed(Table table) {
    List<Column> columns = new ArrayList<>();
    List<String> emptied = new ArrayList<>();
    for (Column column : table.columns()) {
      // A heading is the program's own word, unless the user gave it or it lists settings.
      String name =
          isFurther(column) || column.name().contains("=") ? text(column.name()) : column.name();
      Message help = message(column.help());
      columns.add(
          switch (column) {
            case Column.Text text -> renamed(table, text, name, help);
            case Column.Numbers n ->
                new Column.Numbers(name, help, n.values(), n.spread(), n.bold(), n.bounds());
            case Column.Times times -> new Column.Times(name, help, times.clock(), times.values());
          });
      Column result = columns.getLast();
      if (isFurther(column)
          && IntStream.range(0, result.size()).anyMatch(row -> result.text(row).equals(WITHHELD))) {
        emptied.add(name);
      }
    }
    withheld.addAll(emptied);
    Message caption = message(table.caption());
    return new Table(
        table.name(),
        message(table.title()),
        withheld(emptied)
            .map(note -> Message.of("export.pseudonyms.caption", caption, note))
            .orElse(caption),
        columns);
  }

  private Column renamed(Table table, Column.Text column, String name, Message help) {
    Optional<Column> ids = idsBehind(table, column);
    if (ids.isPresent()) {
      Texts names = generate(column.size(), row -> name(ids.get().text(row), column.text(row)));
      return Column.ids(name, help, column.role(), names);
    }
    UnaryOperator<String> rule = isFurther(column) ? furtherRule(table, column) : rule(column);
    Texts values = column.values();
    if (values.size() > column.size() && values.wording().isEmpty()) {
      return Column.ids(
          name, help, column.role(), generate(column.size(), row -> rule.apply(column.text(row))));
    }
    return new Column.Text(name, help, column.role(), texts(values, rule), column.codes());
  }

  /** Each row as files have it, and as it is shown. */
  Texts texts(Texts values, UnaryOperator<String> rule) {
    Texts renamed = generate(values.size(), row -> rule.apply(values.get(row)));
    return values
        .wording()
        .map(shown -> renamed.shownAs(shown.stream().map(this::message).toList()))
        .orElse(renamed);
  }

  /** Two users may have one name, so a name takes the pseudonym of the id beside it. */
  private String name(String id, String name) {
    return name.isEmpty() || id.isEmpty() ? roster.ofUser(name) : roster.ofId(id);
  }

  /** The column "a" for "a_name", and the only column of users for "name". */
  private static Optional<Column> idsBehind(Table table, Column.Text names) {
    if (isFurther(names) || !names.name().matches("(\\w+_)?name|label")) {
      return Optional.empty();
    }
    List<Column> ids =
        table.columns().stream()
            .filter(
                column ->
                    names.name().contains("_")
                        ? names.name().equals(column.name() + "_name")
                        : column instanceof Column.Text text && text.role() == Column.Role.USER)
            .toList();
    // Beside a source, the name is that of the source: a user, a post or a word.
    boolean sourced = table.columns().stream().anyMatch(column -> column.name().equals("signal"));
    return ids.size() == 1 && !sourced ? Optional.of(ids.getFirst()) : Optional.empty();
  }

  private UnaryOperator<String> rule(Column.Text column) {
    if (column.role() == Column.Role.USER) {
      return roster::ofId;
    }
    if (column.help().key().equals("imports.column.detail")) {
      return _ -> "";
    }
    if (column.help().key().equals("experiment.column.sweep")) {
      return value -> setting(column.name(), value);
    }
    if (column.role() == Column.Role.POST || column.name().equals("id")) {
      return this::text;
    }
    boolean personal = isPersonal(column.help()) && !IMPERSONAL_COLUMNS.contains(column.name());
    return personal ? this::label : this::prose;
  }

  /** Keeps only users, under their pseudonyms, and what is shown to be harmless. */
  private UnaryOperator<String> furtherRule(Table table, Column.Text column) {
    if (HeadingKind.of(column.name()) == HeadingKind.USERS) {
      return mentions::inList;
    }
    Optional<Reference.Type> reference = Names.find(Reference.Type.class, table.name());
    if (reference.isPresent() && reference.get().columns().contains(column.name())) {
      return this::prose;
    }
    Predicate<String> harmless =
        reference.isPresent()
            ? FurtherColumnFilter.harmlessAlone(column)
            : further.harmless(column);
    return cell -> {
      if (cell.isEmpty() || harmless.test(cell)) {
        // A count in the millions is no phone number.
        return HarmlessCells.isNumber(cell) ? text(cell) : prose(cell);
      }
      return roster.knows(cell) && !text(cell).equals(cell)
          ? roster.ofUser(cell.strip())
          : WITHHELD;
    };
  }

  /** Whether the column came with the user's files, so that only its heading says what it holds. */
  private static boolean isFurther(Column column) {
    return column.help().key().equals("report.column.further");
  }

  private static boolean isPersonal(Message message) {
    return !IMPERSONAL.contains(message.key().split("\\.", 2)[0]);
  }

  Texts generate(int size, IntFunction<String> cell) {
    return Texts.generate(
        size,
        row -> {
          progress.checkCancelled();
          return cell.apply(row);
        });
  }
}
