package org.ripplescope.ui.posts;

import static java.util.stream.Collectors.joining;
import static org.ripplescope.ui.kit.Controls.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.function.BiFunction;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.tree.Tree;
import org.ripplescope.analysis.cascades.tree.TreeFigure;
import org.ripplescope.analysis.cascades.tree.TreeLayout;
import org.ripplescope.analysis.cascades.tree.TreeMembers;
import org.ripplescope.analysis.cascades.views.Diffusion;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Reactions;
import org.ripplescope.project.Entry;
import org.ripplescope.report.Report;
import org.ripplescope.study.tree.TreeStudy;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;
import org.ripplescope.task.Terms;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.controller.PostController;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.ui.explore.ItemSlot;
import org.ripplescope.ui.explore.ItemTabs;
import org.ripplescope.ui.explore.PageContext;
import org.ripplescope.ui.explore.ViewContext;
import org.ripplescope.ui.kit.Choices;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;

/** The whole tree of any post, with its key spreaders. */
public final class TreePage extends VBox {
  public static final String NAME = "trees";

  private final Dataset data;
  private final BiFunction<String, Progress, Tree> trees;
  private final ObjectProperty<@Nullable String> post;
  private final ComboBox<TreeLayout> layout =
      Choices.of(
          List.of(TreeLayout.values()),
          TreeLayout.RADIAL,
          each -> Terms.word(Names.of(each)).format());
  private final TextField words = new TextField();
  private final Label finding = Controls.paragraph("", "tree-finding");
  private final Label problem = Controls.problem();
  private final LatestTaskRunner drawing = new LatestTaskRunner();
  private final LatestTaskRunner listing = new LatestTaskRunner();
  private final ItemSlot picture;
  private final ItemSlot spreaders;
  private final ItemSlot members;
  private final ItemSlot growth;

  private String shown = "";

  private record Drawn(Tree tree, Report report) {}

  private record Loaded(Dataset data, SequencedMap<String, String> largest) {
    static Loaded of(Dataset data) {
      Reactions reactions = Reactions.of(data);
      SequencedMap<String, String> labels = new LinkedHashMap<>();
      for (int post : reactions.largest(PostChoice.MOST_LISTED)) {
        labels.put(
            data.posts().id().get(post),
            say("tree.listed", reactions.spread(post), data.posts().label(post)));
      }
      return new Loaded(data, labels);
    }
  }

  /** As the data has it. */
  public static Node of(ProjectContext context, Entry dataset, ViewContext views) {
    return Views.loaded(
        _ -> Loaded.of(new PostController(context, dataset).data()),
        loaded ->
            new TreePage(
                loaded,
                (id, _) -> TreeStudy.find(loaded.data, id),
                new PostController(context, dataset),
                views));
  }

  /** With the parents that a run's model infers. */
  public static Node of(PageContext page) {
    Dataset data = page.fitted().inputs().dataset();
    CascadeModel model = (CascadeModel) page.fitted().model();
    return Views.loaded(
        _ -> Loaded.of(data),
        loaded ->
            new TreePage(
                loaded,
                (id, progress) ->
                    Diffusion.tree(
                        model, data, data.posts().id().get(TreeStudy.post(data, id)), progress),
                new PostController(page.project(), page.entry()),
                page.views()));
  }

  private TreePage(
      Loaded loaded,
      BiFunction<String, Progress, Tree> trees,
      PostController posts,
      ViewContext views) {
    this.data = loaded.data;
    this.trees = trees;
    post = posts.context().workspace().drawnPost(posts.shown());
    Controls.styled(this, "explore", "tree-page");
    ItemTabs tabs = new ItemTabs(views);
    picture = tabs.add(say("tree.picture"));
    spreaders = tabs.add(say("tree.spreaders"));
    members = tabs.add(say("tree.members"));
    growth = tabs.add(say("tree.growth"));
    ComboBox<String> choice = PostChoice.of(loaded.largest, post::set);
    choice.setMaxWidth(Double.MAX_VALUE);
    layout.setId("tree-layout");
    layout.setMinWidth(USE_PREF_SIZE);
    Controls.explained(layout, TreeStudy.LAYOUT.help().format())
        .setAccessibleText(TreeStudy.LAYOUT.label().format());
    Node search = Views.search(words, "tree-words", say("tree.words"));
    Controls.explained(words, TreeStudy.WORDS.help().format()).setOnAction(_ -> draw());
    words
        .textProperty()
        .isEmpty()
        .subscribe(
            (_, empty) -> {
              if (empty) {
                draw();
              }
            });
    Node read =
        Controls.iconButton(
            say("view.open-post"), Feather.FILE_TEXT, () -> PostCardPane.open(posts, shown));
    getChildren()
        .addAll(
            Controls.row(
                Controls.grow(choice), read, Choices.onChosen(layout, _ -> draw()), search),
            problem,
            finding,
            tabs);
    Views.follow(this, post, this::draw);
  }

  /** The picture comes first, since the members' sentiments take longer. */
  private void draw() {
    String id = Objects.requireNonNullElse(post.get(), "");
    TreeLayout chosen = layout.getValue();
    String marked = words.getText();
    drawing.submit(
        progress -> {
          Tree tree = trees.apply(id, progress);
          return new Drawn(tree, TreeStudy.report(data, tree, chosen, marked, progress));
        },
        this::show,
        cause -> problem.setText(cause.format()));
  }

  private void show(Drawn drawn) {
    Report report = drawn.report;
    problem.setText("");
    shown = data.posts().id().get(drawn.tree.post());
    finding.setText(
        report.answer().sentences().stream().map(Message::format).collect(joining(" ")));
    picture.show(report.item(TreeFigure.NAME).orElseThrow());
    spreaders.show(report.item("spreaders").orElseThrow());
    growth.show(report.item("growth").or(() -> report.item("levels")).orElseThrow());
    listing.submit(
        progress -> new TreeMembers(data, drawn.tree).table(progress),
        table -> {
          members.show(table);
          picture.offerColumns(List.of(table));
        });
  }
}
