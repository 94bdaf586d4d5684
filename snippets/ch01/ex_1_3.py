"""Exercise 1.3: three boxes of fruit."""

from fractions import Fraction as F

from labkit import disagree, exactly

boxes = {"r": "aaaoooolll", "b": "ao", "g": "aaaooollll"}  # one letter for each fruit
tickets = "rbggg"  # drawing one ticket picks a box with probabilities 0.2, 0.2, 0.6


def claimed_apple() -> F:
    return F(3, 10) * F(1, 5) + F(1, 2) * F(1, 5) + F(3, 10) * F(3, 5)


def claimed_orange() -> F:
    return F(4, 10) * F(1, 5) + F(1, 2) * F(1, 5) + F(3, 10) * F(3, 5)


def claimed_green_given_orange() -> F:
    return F(3, 10) * F(3, 5) / claimed_orange()


# Every box's size divides 10, so a ten-sided die picks a fruit from it uniformly.
outcomes = [(box, boxes[box][die % len(boxes[box])]) for box in tickets for die in range(10)]
apples = [box for box, fruit in outcomes if fruit == "a"]
oranges = [box for box, fruit in outcomes if fruit == "o"]
green = F(oranges.count("g"), len(oranges))

exactly("$p(a)$", claimed_apple(), F(len(apples), len(outcomes)), "enumeration")
exactly("$p(o)$", claimed_orange(), F(len(oranges), len(outcomes)), "enumeration")
exactly("$p(g|o)$", claimed_green_given_orange(), green, "enumeration")

pooled = boxes["g"].count("o") / "".join(boxes.values()).count("o")
disagree("a slip: all the oranges in one heap", pooled, float(green), "enumeration")
