import com.google.devtools.build.lib.runtime.commands.proto.BazelFlagsProto;
import com.google.devtools.common.options.*;
import java.lang.reflect.Field;
import java.util.*;
import java.util.jar.JarFile;

/** Prints the options of Bazel's server jar as tab-separated rows, for bazel_flags.py. */
class BazelFlags {
  public static void main(String[] arguments) throws Exception {
    byte[] help = Base64.getMimeDecoder().decode(System.in.readAllBytes());
    for (var flag : BazelFlagsProto.FlagCollection.parseFrom(help).getFlagInfosList()) {
      print("commands", flag.getName(), String.join(" ", flag.getCommandsList()));
    }
    try (var jar = new JarFile(arguments[0])) {
      for (var entry : Collections.list(jar.entries())) {
        if (entry.getName().matches("com/google/devtools/(build/lib|common)/.*\\.class")) {
          printOptions(entry.getName().replace('/', '.').replaceAll("\\.class$", ""));
        }
      }
    }
  }

  static void printOptions(String className) throws Exception {
    Class<?> type;
    try {
      type = Class.forName(className, false, OptionsBase.class.getClassLoader());
    } catch (LinkageError optionalDependency) {
      return;
    }
    if (!OptionsBase.class.isAssignableFrom(type)) return;
    for (Field field : type.getDeclaredFields()) {
      Option option = field.getAnnotation(Option.class);
      if (option == null) continue;
      print("option", option.name(), option.oldName(), String.valueOf(option.abbrev()).trim(),
          takesValue(field, option), option.allowMultiple() ? "yes" : "no",
          List.of(option.effectTags()).contains(OptionEffectTag.NO_OP) ? "yes" : "no",
          values(field, option), String.join(" ", option.expansion()));
    }
  }

  static String takesValue(Field field, Option option) {
    if (field.getType() == Void.class) return "no";
    boolean isSwitch = field.getType() == boolean.class || field.getType() == TriState.class
        || BoolOrEnumConverter.class.isAssignableFrom(option.converter());
    return isSwitch ? "bool" : "yes";
  }

  /** The values that the option takes, where a stock converter decides that. */
  static String values(Field field, Option option) throws Exception {
    if (option.converter() == Converter.class) {
      return field.getType() == boolean.class ? "BOOL" : field.getType() == TriState.class ? "BOOL auto" : "";
    }
    boolean isStock = option.converter().getSuperclass() == EnumConverter.class
        && Arrays.stream(option.converter().getDeclaredMethods()).noneMatch(m -> m.getName().equals("convert"));
    if (!isStock || !field.getType().isEnum()) return "";
    return String.join(" ",
        Arrays.stream(field.getType().getEnumConstants()).map(c -> c.toString().toLowerCase(Locale.ROOT))
            .toArray(String[]::new));
  }

  static void print(String... cells) {
    System.out.println(String.join("\t", cells));
  }
}
