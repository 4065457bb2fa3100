package org.ripplescope.export.pseudonym;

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
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Column;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Table;
import org.ripplescope.selection.Selection;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * Calls every user by a pseudonym. It decides, for each column and message, how users stand in it.
 */
final class Pseudonyms implements Pseudonymiser {

  private final NameIndex roster;
  private final Mentions mentions;
  private final Contacts contacts;
  private final PseudonymOptions options;
  private final Set<String> withheld = Collections.synchronizedSet(new LinkedHashSet<>());
  private final Progress progress;
  private final List<Dataset> datasets;
  private @Nullable Pseudonyms forWords;
  private @Nullable List<IdIndex> posts;

  Pseudonyms(
      NameIndex roster,
      List<Dataset> datasets,
      Set<String> fragments,
      PseudonymOptions options,
      Progress progress) {
    this.roster = roster;
    this.datasets = datasets;
    this.mentions = new Mentions(roster, fragments);
    this.contacts = new Contacts(this::isPost);
    this.options = options;
    this.progress = progress;
  }

  /**
   * For items that list single words of the texts. It reads every text, so it is made on demand.
   */
  private synchronized Pseudonyms forWords() {
    if (forWords == null) {
      Mentions blanks = Mentions.blanking(roster);
      UnaryOperator<String> renaming = text -> contacts.withheld(blanks.inText(text));
      forWords =
          new Pseudonyms(
              roster, datasets, NameFragments.of(datasets, renaming, progress), options, progress);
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
    if (option.equals(Selection.WHERE)) {
      return Selection.renamed(value, this::label);
    }
    return Studies.userLists().contains(option) ? mentions.inList(value) : text(value);
  }

  @Override
  public Message message(Message message) {
    return message(message, message.mark() == Message.Mark.QUOTATION);
  }

  private Message message(Message message, boolean quoted) {
    boolean impersonal =
        message.mark() == Message.Mark.IMPERSONAL || message.mark() == Message.Mark.GRADE;
    return message.mapArgs(
        arg ->
            switch (arg) {
              case Message nested -> quoted ? message(nested, true) : message(nested);
              case String where when message.mark() == Message.Mark.CONDITION ->
                  setting(Selection.WHERE, where);
              case String text -> quoted ? "…" : impersonal ? prose(text) : label(text);
              default -> arg;
            });
  }

  @Override
  public Figure figure(Figure figure) {
    Pseudonyms naming = figure.listsWords() ? forWords() : this;
    return new PlotNames(naming, roster, new CellLabels(figure.cells(), naming)).of(figure);
  }

  @Override
  public Table table(Table table) {
    boolean words = table.first(Role.WORD).or(() -> table.first(Role.LABEL)).isPresent();
    Pseudonyms naming = words ? forWords() : this;
    List<Column> columns =
        table.columns().stream().map(column -> naming.column(table, column)).toList();
    List<String> emptied =
        columns.stream()
            .filter(column -> column.role() == Role.FURTHER)
            .filter(
                column ->
                    IntStream.range(0, column.size())
                        .mapToObj(column::text)
                        .anyMatch(WITHHELD::equals))
            .map(Column::name)
            .toList();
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

  private Column column(Table table, Column column) {
    Column.Header old = column.header();
    // An id is the program's own word, unless it is its own title, as the user's headings are.
    boolean typed = old.title().spelled().equals(old.name());
    Message title = message(old.title().marked(Message.Mark.IMPERSONAL));
    Column.Header header =
        new Column.Header(
            typed ? text(old.name()) : old.name(),
            title,
            message(old.help()),
            old.role(),
            old.owners());
    if (old.role() == Role.FURTHER && !(column instanceof Column.Text)) {
      // A number or a time can identify as well as text, so it passes the same test.
      Texts plain =
          generate(
              column.size(),
              row ->
                  column instanceof Column.Numbers numbers
                      ? Clock.RELATIVE.format(numbers.values().get(row))
                      : column.text(row));
      Column.Text named = (Column.Text) column(table, new Column.Text(old, plain));
      return named.values().equals(plain) ? column.with(header) : named;
    }
    if (!(column instanceof Column.Text cells)) {
      return old.role() == Role.FURTHER
          ? typedFurther(column.with(header), rule(column))
          : column.with(header);
    }
    // An export may have left the ids out.
    Optional<Column> owners = table.find(old.owners());
    if (old.role() == Role.NAME && owners.isPresent()) {
      Column ids = owners.get();
      return new Column.Text(
          header, generate(cells.size(), row -> name(ids.text(row), cells.text(row))));
    }
    UnaryOperator<String> rule = rule(cells);
    // Short codes are numbered down the rows, and not in the order of the dataset.
    boolean byRow = options.shortCodes() || cells.values().size() > cells.size();
    return byRow && cells.values().wording().isEmpty()
        ? new Column.Text(header, generate(cells.size(), row -> rule.apply(cells.text(row))))
        : new Column.Text(header, texts(cells.values(), rule), cells.codes());
  }

  /** Numbers or times of the user's own stay so only if every one of them may pass. */
  private Column typedFurther(Column column, UnaryOperator<String> rule) {
    Texts cells = generate(column.size(), row -> rule.apply(column.text(row)));
    return cells.equals(generate(column.size(), column::text))
        ? column
        : new Column.Text(column.header(), cells);
  }

  private UnaryOperator<String> rule(Column column) {
    return switch (column.role()) {
      case USER, COUNTERPART -> roster::ofId;
      case NAME -> cell -> roster.ofUser(cell.strip());
      case POST, ID -> this::text;
      case KEYWORD -> cell -> cell;
      case LABEL -> this::label;
      case QUOTATION -> _ -> "";
      case SETTING -> value -> setting(column.name(), value);
      case FURTHER -> furtherRule(column);
      case TEXT, WORD, TIME, COUNT, SHARE, MEASURE -> this::prose;
    };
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

  /** Keeps only users, under their pseudonyms, and what is known or said to be harmless. */
  private UnaryOperator<String> furtherRule(Column column) {
    boolean kept = options.keeps(column.name());
    if (!kept && AllowList.listsUsers(column)) {
      return mentions::inList;
    }
    Predicate<String> harmless = kept ? _ -> true : AllowList.harmless(column);
    return cell -> {
      if (cell.isEmpty() || harmless.test(cell)) {
        // A count in the millions is no phone number.
        return AllowList.isNumber(cell) ? text(cell) : prose(cell);
      }
      return roster.knows(cell) && !text(cell).equals(cell)
          ? roster.ofUser(cell.strip())
          : WITHHELD;
    };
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
