#pragma once

#include <algorithm>

#include "puzzle/edit_tool.h"

namespace nudge {

// Makes edit tools for a puzzle whose Setup wraps a Board.
template <class PuzzleSetup, class Board>
struct BoardTools {
  using Change = std::function<void(Board&, const EditTool::Act&)>;

  static constexpr std::array<std::string_view, 6> kNumbers{"1", "2", "3", "4", "5", "6"};

  // An EditTool that works on the board itself.
  struct Tool {
    std::string_view group;
    std::string_view label;
    std::string_view about;
    EditTool::Use use;
    Change change;
    std::span<const std::string_view> variants;
    bool erases = false;
  };

  static Tool asEraser(Tool tool) {
    tool.erases = true;
    return tool;
  }

  // Adds the four tools that change the board's size.
  template <void (*kResize)(Board&, Size)>
  static std::vector<EditTool> withSizing(std::vector<Tool> tools) {
    const auto add = [&](std::string_view label, Point by) {
      const Change change = [=](Board& board, const EditTool::Act& /*act*/) {
        kResize(board, {std::clamp(board.size.width + by.x, 1, Board::kLongestSide),
                        std::clamp(board.size.height + by.y, 1, Board::kLongestSide)});
      };
      tools.push_back({"Size", label, "The board changes at its right and bottom",
                       EditTool::Use::Press, change});
    };
    add("Wider", {1, 0});
    add("Narrower", {-1, 0});
    add("Taller", {0, 1});
    add("Shorter", {0, -1});
    std::vector<EditTool> made(tools.size());
    std::ranges::transform(tools, made.begin(), onSetups);
    return made;
  }

 private:
  static EditTool onSetups(const Tool& tool) {
    const auto apply = [change = tool.change](const Setup& setup, const EditTool::Act& act) {
      Board board = dynamic_cast<const PuzzleSetup&>(setup).board();
      change(board, act);
      return std::make_shared<PuzzleSetup>(std::move(board));
    };
    return {tool.group, tool.label, tool.about, tool.use, tool.variants, apply, tool.erases};
  }
};

}  // namespace nudge
