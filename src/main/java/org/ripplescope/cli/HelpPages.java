package org.ripplescope.cli;

import java.util.HashMap;
import java.util.ListResourceBundle;
import java.util.Map;
import org.ripplescope.task.Message;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * The text of {@code --help}, which is looked up only when a page is asked for.
 *
 * <p>A command is described by the key {@code help.COMMAND}, and its arguments by {@code
 * help.COMMAND.--option} and {@code help.COMMAND.LABEL}, or by {@code help.any.…} where commands
 * share one. In an argument's text, {0} is its default value.
 */
final class HelpPages {
  private HelpPages() {}

  static Help of(CommandSpec command, Help.ColorScheme colours) {
    Map<String, Message> texts = new HashMap<>();
    texts.put("usage.synopsisHeading", Message.of("help.heading.usage"));
    texts.put("usage.commandListHeading", Message.of("help.heading.commands"));
    texts.put("usage.description", description(command));
    if (command.parent() == null) {
      texts.put("usage.footer", Message.of("help.footer"));
    }
    for (OptionSpec option : command.options()) {
      texts.put(option.longestName().replaceFirst("^-+", ""), description(command, option));
    }
    for (PositionalParamSpec place : command.positionalParameters()) {
      texts.put(place.paramLabel() + "[" + place.index() + "]", description(command, place));
    }
    command.resourceBundle(
        new ListResourceBundle() {
          @Override
          protected Object[][] getContents() {
            return texts.entrySet().stream()
                .map(text -> new Object[] {text.getKey(), asFormatString(text.getValue())})
                .toArray(Object[][]::new);
          }
        });
    return new Help(command, colours);
  }

  static Message description(CommandSpec command) {
    return Message.of("help." + command.name());
  }

  static Message description(CommandSpec command, ArgSpec argument) {
    String name = nameOf(argument);
    String value = argument.defaultValueString();
    Message own = Message.of("help." + command.name() + "." + name, value);
    if (own.translatable()) {
      return own;
    }
    Message shared = Message.of("help.any." + name, value);
    return shared.translatable() ? shared : ImportCommand.settingsHelp().getOrDefault(name, own);
  }

  /** An argument as the synopsis shows it: {@code --seed} or {@code PROJECT}. */
  static String nameOf(ArgSpec argument) {
    return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
  }

  private static String asFormatString(Message text) {
    return text.format().replace("%", "%%").replace("\n", "%n");
  }
}
