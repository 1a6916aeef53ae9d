def test_a(user):
    user.start(); user.tap("a3 a4"); assert user.moves==["a3-a4"]
    user.restart(); assert user.moves==["a3-a4"]
    user.change_language("tr"); user.tap("a6 a5"); assert user.library==[["a3-a4","a6-a5"]]
