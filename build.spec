# PyInstaller's recipe. `python3 tools/run.py build` stages the icon and licences, then runs it.
import sys

sys.path.insert(0, SPECPATH)

from rally_desktop import __version__
from tools import bundle, compile_rules, licences

WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")[:3]), 0)
    strings = {
        "ProductName": bundle.NAME,
        "FileDescription": bundle.NAME,
        "ProductVersion": __version__,
        "FileVersion": __version__,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])
    language = info.VarStruct("Translation", [0x0409, 1200])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([table]), info.VarFileInfo([language])],
    )


found = Analysis(
    [str(bundle.PACKAGE / "__main__.py")],
    pathex=[SPECPATH],
    hiddenimports=bundle.modules(),
    datas=bundle.data(),
    excludes=list(bundle.UNUSED_MODULES),
)
binaries = [entry for entry in found.binaries if bundle.is_wanted(entry[0])]
datas = [entry for entry in found.datas if bundle.is_wanted(entry[0])]
texts = bundle.STAGE / "licences"
licences.cover([source for _, source, kind in binaries if kind == "BINARY"], texts)
datas += [(f"licences/{text.name}", str(text), "DATA") for text in texts.glob("*.txt")]
compiled = compile_rules.extensions()
for file in compiled.values():
    binaries.append((str(file.relative_to(compile_rules.FOLDER)), str(file), "EXTENSION"))
found.pure[:] = [entry for entry in found.pure if entry[0] not in compiled]
binaries = [bundle.slimmed(*entry) for entry in binaries]
code = PYZ(found.pure)


def program(name, *contents, **options):
    return EXE(
        code,
        found.scripts,
        *contents,
        name=name,
        exclude_binaries=not contents,
        upx=False,
        icon=str(bundle.ICON) if WINDOWS else None,
        version=windows_version() if WINDOWS else None,
        **options,
    )


# A Windows program either has a console or has none, so the folder holds one of each.
programs = [program("rally", console=not MACOS)]
if WINDOWS:
    programs.append(program(bundle.NAME, console=False))
folder = COLLECT(*programs, binaries, datas, name="rally", upx=False)

if MACOS:
    BUNDLE(
        folder,
        name=f"{bundle.NAME}.app",
        icon=str(bundle.ICON),
        bundle_identifier="app.rally-desktop",
        version=__version__,
        info_plist={
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.board-games",
            "NSLocalNetworkUsageDescription": "Players' phones join the table over your Wi-Fi.",
            # Finder hands these to the window as dropped files.
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": name,
                    "CFBundleTypeExtensions": endings,
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": rank,
                }
                for name, endings, rank in (
                    ("Rally Desktop pack", ["rallypack"], "Owner"),
                    ("Save, course or tile", ["json", "yaml", "zip", "tmx"], "Alternate"),
                )
            ],
        },
    )

if "--one-file" in sys.argv:
    program("rally-one-file", binaries, datas, hide_console="hide-early" if WINDOWS else None)
